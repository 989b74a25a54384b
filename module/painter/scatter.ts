import { along, distance, heading, type Point } from "../rules/geometry/point.ts";
import type { Chance } from "./brush.ts";

export type Rings = readonly (readonly Point[])[];

/** A box with its sides along the table's, from its north-west corner. */
export interface Bounds extends Point {
  width: number;
  depth: number;
}

/** Corners nearer than this look like one. */
const FINEST = 0.08;
/** Beyond this many glyphs, a sowing spreads out. */
const MOST_GLYPHS = 2500;
const ROWS = 512;
const COMPASS = [0, 45, 90, 135, 180, 225, 270, 315].map(heading);

export function boundsOf(rings: Rings): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of rings.flat()) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, depth: bottom - top };
}

/** Leaves out each corner that is within `inches` of the last one kept. */
export function thinned(path: readonly Point[], inches: number = FINEST): Point[] {
  let last: Point | undefined;
  return path.filter((point) => (!last || distance(last, point) >= inches) && (last = point));
}

/**
 * Tells whether a point is inside the rings, and about `margin` from their outline. It keeps where
 * the outline crosses each of a few hundred rows, so an answer does not visit every corner.
 */
export function insideOf(rings: Rings): (point: Point, margin?: number) => boolean {
  const { y: top, depth } = boundsOf(rings);
  const rowOf = (y: number): number => ((y - top) / depth) * ROWS - 0.5;
  const crossings = Array.from({ length: ROWS }, (): number[] => []);
  for (const ring of rings) {
    for (const [index, to] of ring.entries()) {
      const from = ring.at(index - 1)!;
      const [first, last] = [rowOf(from.y), rowOf(to.y)];
      for (let row = Math.ceil(Math.min(first, last)); row < Math.max(first, last); row++) {
        crossings[row].push(from.x + ((to.x - from.x) * (row - first)) / (last - first));
      }
    }
  }
  const holds = ({ x, y }: Point): boolean =>
    crossings[Math.round(rowOf(y))]?.reduce((inside, at) => inside !== at < x, false) ?? false;
  return (point, margin = 0) =>
    holds(point) && (!margin || COMPASS.every((way) => holds(along(point, way, margin))));
}

/** How many times wider than `gap` glyphs must stand, so that a huge piece has not too many. */
export function spreadOf({ width, depth }: Bounds, gap: number): number {
  return Math.max(1, Math.sqrt((width * depth) / MOST_GLYPHS) / gap);
}

/** Points about `gap` apart all over a box, from north to south. */
export function scatter(box: Bounds, gap: number, chance: Chance): Point[] {
  const jitter = (): number => chance(-gap, gap) * 0.28;
  const points: Point[] = [];
  for (let row = 0, y = box.y; y < box.y + box.depth; row++, y += gap * 0.87) {
    for (let x = box.x + ((row % 2) * gap) / 2; x < box.x + box.width; x += gap) {
      points.push({ x: x + jitter(), y: y + jitter() });
    }
  }
  return points;
}
