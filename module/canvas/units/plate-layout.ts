import { Memo } from "../../orders/memo.ts";
import { distance, type Point } from "../../rules/geometry/point.ts";
import { inflated, overlap, shadow } from "../../rules/geometry/contact.ts";
import { pointAt, rect, type Rect, type Size } from "../../rules/geometry/rect.ts";

/** A unit's footprint, and the sizes of its labels in inches. */
export interface Labelled {
  box: Rect;
  banner?: Size;
  /** Its words, while it is selected or pointed at. */
  plate?: Size;
  isPointedAt?: boolean;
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

const ROWS = [0, -1, 1, -2, 2, -3, 3];

/** Where a caption belongs, then farther and farther from there. */
function* placesNear({ x, y, width, depth, orAt }: Caption): Generator<Point> {
  for (const column of width < depth ? [0] : [0, -1, 1]) {
    for (const row of ROWS) {
      yield { x: x + column * width * 0.6, y: y + row * (depth + GAP) };
      if (orAt && !row && !column) yield orAt;
    }
  }
}

/** Beyond the table's edge a label may be out of the window, or under Foundry's controls. */
function keptOn(table: Size | undefined, { x, y }: Point, size: Size): Rect {
  const within = (at: number, length: number, room?: number): number =>
    room && room > length ? Math.max(length / 2, Math.min(room - length / 2, at)) : at;
  const at = { x: within(x, size.width, table?.width), y: within(y, size.depth, table?.depth) };
  return upright(at, size);
}

/** The first is nearly always free, so the rest are made only as they are asked for. */
function* spotsNear(caption: Caption, table?: Size): Generator<Rect> {
  let rank = 0;
  for (const place of placesNear(caption)) {
    const spot = keptOn(table, place, caption);
    if (!rank++ || (caption.names?.(spot) ?? true)) yield spot;
  }
}

/** Takes the first spot that is on the table and that nothing blocks, but for the label's `own` unit. */
function takeSpot(
  spots: Iterable<Rect>,
  [labels, ...others]: readonly Taken[],
  table?: Size,
  own?: Rect,
): Rect | undefined {
  for (const spot of spots) {
    const isOnTable = distance(spot, keptOn(table, spot, spot)) < GAP;
    if (!isOnTable || labels.blocks(spot) || others.some((it) => it.blocks(spot, own))) continue;
    labels.add(spot);
    return spot;
  }
  return undefined;
}

function layOutBanners(units: readonly Labelled[], goals: readonly Caption[], table?: Size) {
  const [bodies, roofs, labels] = [new Taken(), new Taken(), new Taken()];
  const bodyOf = units.map(({ box }) => inflated(box, -0.02));
  units.forEach(({ isGround }, index) => (isGround ? roofs : bodies).add(bodyOf[index]));
  const goalSpots = goals.map((goal) =>
    takeSpot(spotsNear(goal, table), [labels, bodies, roofs], table),
  );
  const banners = units.map(
    ({ box, banner }, index) =>
      banner && takeSpot(spotsForBanner(box, banner), [labels, bodies], table, bodyOf[index]),
  );
  return { bodies, roofs, labels, goalSpots, banners };
}

const layouts = new Memo<object, ReturnType<typeof layOutBanners>>();

/** A selection or a hover moves no banner and no goal. */
const keptBanners: typeof layOutBanners = (units, goals, table) => {
  const from = [
    ...units.flatMap(({ box, banner, isGround }) => [box, banner?.width, banner?.depth, isGround]),
    ...goals.map(({ names }) => names),
    JSON.stringify([goals, table]),
  ];
  return layouts.get(layOutBanners, from, () => layOutBanners(units, goals, table));
};

/**
 * Places every label so that none covers another, and no banner or caption covers another unit.
 * A plate comes and goes with the pointer, so it moves nothing: what it has to cover is hidden.
 */
export function layOutLabels(
  units: readonly Labelled[],
  captions: readonly Caption[] = [],
  table?: Size,
): { spots: PlateSpot[]; captions: (Point | undefined)[] } {
  const goals = captions.filter(({ isGoal }) => isGoal);
  const { bodies, roofs, labels, goalSpots, banners } = keptBanners(units, goals, table);
  const [plates, lesser] = [new Taken(), new Taken()];
  const spotOf = (caption: Caption): Rect | undefined =>
    caption.isGoal
      ? goalSpots[goals.indexOf(caption)]
      : takeSpot(spotsNear(caption, table), [lesser, labels, bodies, roofs], table);
  const isOneOfMany = units.filter(({ plate, isPointedAt }) => plate && !isPointedAt).length > 1;
  const words = units.map(({ box, plate, isPointedAt }, index) => {
    if (!plate) return undefined;
    const cost = (spot: Rect, rank: number): number =>
      3 * bodies.countUnder(spot) + labels.countUnder(spot, banners[index]) + rank / 4;
    const spots = spotsAround(box, plate)
      .map((spot) => keptOn(table, spot, plate))
      .map((spot, rank) => ({ spot, cost: cost(spot, rank) }));
    // Of several that are selected, one with no clear place makes do with its banner.
    const mayCover = isPointedAt || !isOneOfMany;
    const free = spots.filter(
      ({ spot }) => !plates.blocks(spot) && (mayCover || !bodies.blocks(spot)),
    );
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
    captions: captions.map((caption) => uncovered(spotOf(caption))),
  };
}
