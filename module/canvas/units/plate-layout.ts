import { Memo } from "../../orders/memo.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { inflated, overlap, shadow } from "../../rules/geometry/contact.ts";
import { pointAt, rect, type Rect, type Size } from "../../rules/geometry/rect.ts";

/** A unit's footprint, and the sizes of its labels in inches. */
export interface Labelled {
  box: Rect;
  banner?: Size;
  /** Its words, while it is selected or pointed at. */
  plate?: Size;
  /** A building, which a banner may lie on. */
  isGround?: boolean;
}

/** Each from the unit's centre. A label with no place is not shown. */
export interface PlateSpot {
  banner?: Point;
  plate?: Point;
}

/** Words on the ground, and where they belong. */
interface Caption extends Point, Size {
  /** Banners keep off it. */
  isGoal?: boolean;
  /** A second place for it, which is as good as the first. */
  orAt?: Point;
  /** The name of a piece of ground gives way only to another place on that ground. */
  names?: (point: Point) => boolean;
}

const GAP = 0.08;

/** Inches to a cell of the index. */
const CELL = 6;

/** The rectangles that are taken, indexed by place so that a large battle is laid out as fast. */
class Taken {
  readonly #cells = new Map<number, Rect[]>();

  /** Gives whether `visit` said yes to any cell that the rectangle may touch. */
  #someCell({ x, y, radius }: Rect, visit: (key: number) => unknown): boolean {
    for (let column = Math.floor((x - radius) / CELL); column * CELL <= x + radius; column++) {
      for (let row = Math.floor((y - radius) / CELL); row * CELL <= y + radius; row++) {
        if (visit(column * 4096 + row)) return true;
      }
    }
    return false;
  }

  add(box: Rect): void {
    this.#someCell(box, (key) => {
      if (!this.#cells.get(key)?.push(box)) this.#cells.set(key, [box]);
    });
  }

  /** Whether it would lie on anything but `except`. */
  blocks(box: Rect, except?: Rect): boolean {
    const isUnder = (other: Rect): boolean => other !== except && overlap(box, other);
    return this.#someCell(box, (key) => this.#cells.get(key)?.some(isUnder));
  }

  countUnder(box: Rect, except?: Rect): number {
    const near = new Set<Rect>();
    this.#someCell(box, (key) => this.#cells.get(key)?.forEach((other) => near.add(other)));
    return [...near].filter((other) => other !== except && overlap(box, other)).length;
  }
}

function upright({ x, y }: Point, size: Size): Rect {
  return rect({ x, y, facing: 0 }, size);
}

/** Best first: behind the unit and clear of the fighting, then beside it, then before it. */
function spotsAround(box: Rect, size: Size): Rect[] {
  const label = upright(box, size);
  const [across, along] = [shadow(label, box.right), shadow(label, box.forward)];
  const back = box.depth / 2 + along + GAP;
  const side = box.width / 2 + across + GAP;
  const slide = Math.abs(box.width / 2 - across);
  const offsets = [
    ...[0, -slide, slide].map((right) => [right, -back]),
    ...[-side, side].map((right) => [right, Math.min(0, along - box.depth / 2)]),
    [0, back + 0.4],
  ];
  return offsets.map(([right, forward]) => upright(pointAt(box, right, forward), size));
}

/** On the unit's own rear rank, if it is large enough to show round the label. */
function spotsOn(box: Rect, size: Size): Rect[] {
  if (box.width * box.depth < 1.5 * size.width * size.depth) return [];
  const rear = shadow(upright(box, size), box.forward) - box.depth / 2;
  const offsets = [rear - 0.25, rear, 0].map((forward) => pointAt(box, 0, forward));
  return offsets.map((at) => upright(at, size));
}

const bannerSpots = new Memo<Rect, Rect[]>();

/** Best first. Every order lays all banners out again, though it moves few units. */
function spotsForBanner(box: Rect, size: Size): Rect[] {
  return bannerSpots.get(box, [size.width, size.depth], () =>
    spotsAround(box, size).toSpliced(3, 0, ...spotsOn(box, size)),
  );
}

/** Where a caption belongs, then farther and farther from there, but wholly on the table. */
function spotsNear(caption: Caption, table?: Size): Rect[] {
  const { x, y, width, depth } = caption;
  const rows = [0, -1, 1, -2, 2, -3, 3].map((row) => y + row * (depth + GAP));
  const columns = width < depth ? [x] : [x, x - width * 0.6, x + width * 0.6];
  const within = (at: number, size: number, room?: number): number =>
    room && room > size ? Math.max(size / 2, Math.min(room - size / 2, at)) : at;
  const places = columns.flatMap((x) => rows.map((y) => ({ x, y })));
  if (caption.orAt) places.splice(1, 0, caption.orAt);
  const spots = places.map(({ x, y }) =>
    upright({ x: within(x, width, table?.width), y: within(y, depth, table?.depth) }, caption),
  );
  return spots.filter((spot, rank) => !rank || (caption.names?.(spot) ?? true));
}

/**
 * Places every label so that none covers another, and no banner or caption covers another unit.
 * A plate comes and goes with the pointer, so it moves nothing: what it has to cover is hidden.
 */
export function layOutLabels(
  units: readonly Labelled[],
  captions: readonly Caption[] = [],
  table?: Size,
): { spots: PlateSpot[]; captions: (Point | undefined)[] } {
  const [bodies, roofs, labels, plates] = [new Taken(), new Taken(), new Taken(), new Taken()];
  const bodyOf = units.map(({ box }) => inflated(box, -0.02));
  units.forEach(({ isGround }, index) => (isGround ? roofs : bodies).add(bodyOf[index]));
  const isOnTable = ({ x, y }: Rect): boolean =>
    !table || (x > 0 && y > 0 && x < table.width && y < table.depth);
  const place = (spots: Rect[], own?: Rect): Rect | undefined => {
    const isClear = (spot: Rect): boolean =>
      isOnTable(spot) && !labels.blocks(spot) && !bodies.blocks(spot, own);
    const spot = spots.find(isClear);
    if (spot) labels.add(spot);
    return spot;
  };
  const placeCaption = (caption: Caption): Rect | undefined =>
    place(spotsNear(caption, table).filter((spot) => !roofs.blocks(spot)));

  const goals = captions.map((caption) => (caption.isGoal ? placeCaption(caption) : undefined));
  const banners = units.map(
    ({ box, banner }, index) => banner && place(spotsForBanner(box, banner), bodyOf[index]),
  );
  const words = units.map(({ box, plate }, index) => {
    if (!plate) return undefined;
    const cost = (spot: Rect, rank: number): number =>
      3 * bodies.countUnder(spot) + labels.countUnder(spot, banners[index]) + rank / 4;
    const spots = spotsAround(box, plate).map((spot, rank) => ({ spot, cost: cost(spot, rank) }));
    const free = spots.filter(({ spot }) => !plates.blocks(spot));
    const best = free.sort((a, b) => a.cost - b.cost)[0]?.spot;
    if (best) plates.add(best);
    return best;
  });
  const uncovered = (spot?: Rect): Rect | undefined =>
    spot && !plates.blocks(spot) ? spot : undefined;
  return {
    spots: units.map(({ box }, index) => {
      const shift = (spot?: Rect): Point | undefined =>
        spot && { x: spot.x - box.x, y: spot.y - box.y };
      const plate = shift(words[index]);
      return plate ? { plate } : { banner: shift(uncovered(banners[index])) };
    }),
    captions: captions.map((caption, index) =>
      uncovered(caption.isGoal ? goals[index] : placeCaption(caption)),
    ),
  };
}
