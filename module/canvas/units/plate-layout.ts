import type { Point } from "../../rules/geometry/point.ts";
import { corners, type Rect, type Size } from "../../rules/geometry/rect.ts";

/** A unit's footprint, and the size of its label in inches. */
export interface Labelled {
  box: Rect;
  plate: Size;
  /** The label tells of a state, so it is shown however crowded the table is. */
  urgent: boolean;
}

export interface PlateSpot {
  /** From the unit's centre. */
  shift: Point;
  /** False where it would bury other units: it then waits until its unit is pointed at. */
  shown: boolean;
}

/** An upright rectangle, by its centre. */
type Patch = Point & Size;

const GAP = 0.12;

/** What a square inch of label costs where it hides something. A hero is small, and easily lost. */
const COSTS = { ownFigures: 1, figures: 3, hero: 40, label: 8, nextSpot: 0.15 };

/** The most that a label may cost for each of its square inches. */
const BEARABLE = 1;

function patchOf(box: Rect): Patch {
  const span = (axis: "x" | "y"): number =>
    2 * Math.max(...corners(box).map((corner) => corner[axis] - box[axis]));
  return { x: box.x, y: box.y, width: span("x"), depth: span("y") };
}

function overlap(a: Patch, b: Patch): number {
  const across = Math.min(a.width, b.width, (a.width + b.width) / 2 - Math.abs(a.x - b.x));
  const down = Math.min(a.depth, b.depth, (a.depth + b.depth) / 2 - Math.abs(a.y - b.y));
  return across > 0 && down > 0 ? across * down : 0;
}

/** From the unit's centre, best first: behind it, clear of the front where the fighting is. */
function spotsFor({ box, plate }: Labelled, own: Patch): Point[] {
  const back = box.forward.y > 0.5 ? -1 : 1;
  const y = back * ((own.depth + plate.depth) / 2 + GAP);
  const x = (own.width + plate.width) / 2 + GAP;
  const slide = Math.abs(own.width - plate.width) / 2;
  const row = (y: number): Point[] => [0, -slide, slide].map((x) => ({ x, y }));
  return [
    ...row(y),
    { x, y: 0 },
    { x: -x, y: 0 },
    { x: 0, y: y + back * (plate.depth + GAP) },
    ...row(-y - back * 0.3),
    { x: 0, y: (back * Math.max(0, own.depth - plate.depth)) / 2 },
  ];
}

/** For each unit, where its label hides least. */
export function layOutPlates(units: readonly Labelled[]): PlateSpot[] {
  const bodies = units.map(({ box }) => ({
    ...patchOf(box),
    cost: box.radius < 1.2 ? COSTS.hero : COSTS.figures,
  }));
  const taken = [...bodies];
  return units.map((unit, index) => {
    const own = bodies[index];
    const ownCost = own.cost === COSTS.hero ? COSTS.hero : COSTS.ownFigures;
    const { width, depth } = unit.plate;
    const around = { ...own, width: own.width + 3 * width, depth: own.depth + 6 * depth };
    const near = taken.filter((other) => other !== own && overlap(around, other));
    const spots = spotsFor(unit, own).map((shift, rank) => {
      const patch = { x: own.x + shift.x, y: own.y + shift.y, width, depth };
      const hidden = near.reduce((sum, other) => sum + overlap(patch, other) * other.cost, 0);
      return {
        shift,
        patch,
        hidden,
        cost: hidden + overlap(patch, own) * ownCost + rank * COSTS.nextSpot,
      };
    });
    const best = spots.reduce((a, b) => (b.cost < a.cost ? b : a));
    const shown = unit.urgent || best.hidden < BEARABLE * width * depth;
    if (shown) taken.push({ ...best.patch, cost: COSTS.label });
    return { shift: best.shift, shown };
  });
}
