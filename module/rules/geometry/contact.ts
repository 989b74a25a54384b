import { dot, EPSILON, minus, type Point } from "./point.ts";
import { offsetOf, rect, remade, shifted, type Face, type Rect } from "./rect.ts";

/** Rectangles that press into each other by less than this only touch. */
export const SLACK = 1e-4;

/** Taken off a run that ends in a touch. No sum of these equals `SLACK`, so they make no ties. */
export const STOP_SHORT = Math.SQRT2 * SLACK;

/** From where to where along a path, in inches. */
export type Span = [from: number, to: number];

/** A side of a rectangle, as the turn in degrees from its facing. */
export type RectSide = 0 | 90 | 180 | 270;

export function faceOfSide(side: RectSide): Face {
  return side === 0 ? "front" : side === 180 ? "rear" : "flank";
}

/** Half of the length of a rectangle's shadow on an axis. */
export function shadow({ forward, width, depth }: Rect, { x, y }: Point): number {
  const across = Math.abs(forward.x * y - forward.y * x) * width;
  return (across + Math.abs(forward.x * x + forward.y * y) * depth) / 2;
}

function separationOn(axis: Point, a: Rect, b: Rect): number {
  const apart = Math.abs((b.x - a.x) * axis.x + (b.y - a.y) * axis.y);
  return apart - shadow(a, axis) - shadow(b, axis);
}

/** The greater of the separations on the two axes of `a`. */
function separationFrom(a: Rect, b: Rect): number {
  const { x, y } = a.forward;
  const cos = Math.abs(x * b.forward.x + y * b.forward.y);
  const sin = Math.abs(x * b.forward.y - y * b.forward.x);
  return Math.max(
    Math.abs((b.x - a.x) * x + (b.y - a.y) * y) - (a.depth + b.depth * cos + b.width * sin) / 2,
    Math.abs((b.y - a.y) * x - (b.x - a.x) * y) - (a.width + b.width * cos + b.depth * sin) / 2,
  );
}

/** Never more than the gap between two rectangles, and below zero where they overlap. */
function separation(a: Rect, b: Rect): number {
  return Math.max(separationFrom(a, b), separationFrom(b, a));
}

function areApart(a: Rect, b: Rect, inches: number): boolean {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 > (a.radius + b.radius + inches) ** 2;
}

export function overlap(a: Rect, b: Rect): boolean {
  return !areApart(a, b, 0) && separation(a, b) < -2 * SLACK;
}

/** The square of the least distance from a corner of one rectangle to the other. */
function cornerGap(from: Rect, to: Rect): number {
  const centre = offsetOf(to, from);
  const cos = dot(from.right, to.right);
  const sin = dot(from.right, to.forward);
  let least = Infinity;
  for (let corner = 0; corner < 4; corner++) {
    const right = (corner & 1 ? from.width : -from.width) / 2;
    const forward = (corner & 2 ? from.depth : -from.depth) / 2;
    const across = Math.abs(centre.right + right * cos - forward * sin) - to.width / 2;
    const ahead = Math.abs(centre.forward + right * sin + forward * cos) - to.depth / 2;
    least = Math.min(least, Math.max(0, across) ** 2 + Math.max(0, ahead) ** 2);
  }
  return least;
}

/** Between nearest edges. */
export function gapBetween(a: Rect, b: Rect): number {
  return separation(a, b) <= 0 ? 0 : Math.sqrt(Math.min(cornerGap(a, b), cornerGap(b, a)));
}

export function isWithin(a: Rect, b: Rect, inches: number): boolean {
  return separation(a, b) <= inches + EPSILON && gapBetween(a, b) <= inches + EPSILON;
}

/** The side of `box` that `other` lies against. At a corner, the front and the rear prevail. */
export function sideToward(box: Rect, other: Rect): RectSide {
  const between = minus(other, box);
  const pastEnd = separationOn(box.forward, box, other);
  if (separationOn(box.right, box, other) > pastEnd + 3 * SLACK) {
    return dot(between, box.right) >= -EPSILON ? 90 : 270;
  }
  return dot(between, box.forward) >= -EPSILON ? 0 : 180;
}

export function inflated(box: Rect, inches: number): Rect {
  const width = Math.max(0, box.width + 2 * inches);
  const depth = Math.max(0, box.depth + 2 * inches);
  return remade(box, box.x, box.y, width, depth);
}

/** One side of a rectangle, as a rectangle with no depth that faces outward. */
export function edgeOf(box: Rect, side: RectSide): Rect {
  const size = { width: side % 180 ? box.depth : box.width, depth: 0 };
  const edge = side
    ? rect({ x: box.x, y: box.y, facing: box.facing + side }, size)
    : remade(box, box.x, box.y, size.width, 0);
  return shifted(edge, edge.forward, (side % 180 ? box.width : box.depth) / 2);
}

/** The stretch of an endless straight path over which `box` would overlap `other`. */
export function sweep(box: Rect, direction: Point, other: Rect): Span | undefined {
  const x = other.x - box.x;
  const y = other.y - box.y;
  const aside = Math.abs(x * direction.y - y * direction.x);
  if (aside > box.radius + other.radius + EPSILON) return undefined;
  let from = -Infinity;
  let to = Infinity;
  for (let count = 0; count < 4; count++) {
    const own = count < 2 ? box : other;
    const axis = count % 2 ? own.right : own.forward;
    const reach = (count % 2 ? own.width : own.depth) / 2 + shadow(count < 2 ? other : box, axis);
    const apart = x * axis.x + y * axis.y;
    const speed = direction.x * axis.x + direction.y * axis.y;
    if (Math.abs(speed) < 1e-9) {
      if (Math.abs(apart) >= reach) return undefined;
      continue;
    }
    const one = (apart - reach) / speed;
    const two = (apart + reach) / speed;
    from = Math.max(from, Math.min(one, two));
    to = Math.min(to, Math.max(one, two));
    if (from > to + EPSILON) return undefined;
  }
  return [from, Math.max(from, to)];
}

/** How far `box` can go before it runs into `other`. One that overlaps already may move clear. */
export function runBefore(box: Rect, direction: Point, other: Rect): number {
  const span = sweep(inflated(box, -SLACK), direction, other);
  if (!span || span[1] <= 0) return Infinity;
  if (span[0] < 0) {
    const deeper = separation(box, other) - separation(shifted(box, direction, 0.01), other);
    if (deeper < 1e-9) return Infinity;
  }
  return Math.max(0, span[0] - STOP_SHORT);
}

/** How far `box` can go before it comes within `clearance` of `other`. */
export function runToWithin(box: Rect, direction: Point, other: Rect, clearance: number): number {
  const span = sweep(inflated(box, clearance + EPSILON), direction, other);
  if (!span) return Infinity;
  // A run ends a hair inside the limit: on it, rounding would decide whether the next one grazes.
  // The inflated rectangle has square corners, so near them the true gap is still wider.
  for (let run = Math.max(0, span[0] + EPSILON / 2); run <= span[1];) {
    const spare = gapBetween(shifted(box, direction, run), other) - clearance;
    if (spare <= EPSILON) return run;
    run += Math.max(spare, 0.01);
  }
  return Infinity;
}
