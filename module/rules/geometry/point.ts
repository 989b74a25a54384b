/** A place on the table, or a displacement, in inches. `y` grows to the south. */
export interface Point {
  x: number;
  y: number;
}

/** Lengths and angles closer than this are equal, so that rounding never decides a rule. */
export const EPSILON = 1e-6;

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Orders two lengths for a sort, and leaves equal ones as they were. */
export function compareLengths(a: number, b: number): number {
  return Math.trunc((a - b) / EPSILON);
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function along(from: Point, direction: Point, inches: number): Point {
  return { x: from.x + direction.x * inches, y: from.y + direction.y * inches };
}

export function directionTo(from: Point, to: Point): Point {
  const inches = distance(from, to) || 1;
  return { x: (to.x - from.x) / inches, y: (to.y - from.y) / inches };
}

/** The unit vector of a facing. As for Foundry's tokens, 0° is south and 90° is west. */
export function heading(degrees: number): Point {
  const radians = degrees * RADIANS_PER_DEGREE;
  return { x: -Math.sin(radians), y: Math.cos(radians) };
}

export function normalFacing(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** The facing that looks from one point at another. */
export function bearing(from: Point, to: Point): number {
  return normalFacing(Math.atan2(from.x - to.x, to.y - from.y) / RADIANS_PER_DEGREE);
}

/** The shorter turn between two facings; clockwise, to the unit's right, is positive. */
export function turnBetween(from: number, to: number): number {
  const turn = normalFacing(to - from);
  return turn > 180 + EPSILON ? turn - 360 : turn;
}

export function turnedAbout(point: Point, pivot: Point, degrees: number): Point {
  const cos = Math.cos(degrees * RADIANS_PER_DEGREE);
  const sin = Math.sin(degrees * RADIANS_PER_DEGREE);
  const { x, y } = minus(point, pivot);
  return { x: pivot.x + x * cos - y * sin, y: pivot.y + x * sin + y * cos };
}

export function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  const run = minus(to, from);
  const share = dot(minus(point, from), run) / (dot(run, run) || 1);
  return along(from, run, Math.min(1, Math.max(0, share)));
}
