import { along, bearing, distance, heading, type Point } from "../rules/geometry/point.ts";

const ORIGIN = { x: 0, y: 0 };

/**
 * The mean of a ring's sides, by length, with their angles multiplied. Doubled, opposite sides add
 * up instead of cancelling out; times four, so do sides at right angles.
 */
function meanSide(ring: readonly Point[], times: number): Point {
  let [sum, length] = [ORIGIN, 0];
  for (const [index, to] of ring.entries()) {
    const from = ring.at(index - 1)!;
    sum = along(sum, heading(bearing(from, to) * times), distance(from, to));
    length += distance(from, to);
  }
  return along(ORIGIN, sum, 1 / (length || 1));
}

/** The way that most of an outline runs, in degrees clockwise from east. */
export function grainOf(ring: readonly Point[]): number {
  const [length, square] = [2, 4].map((times) => bearing(ORIGIN, meanSide(ring, times)) / times);
  // A square has no length, but its stones should still follow its sides.
  return 90 + (isSquared(ring) ? square + 90 * Math.round((length - square) / 90) : length);
}

/** Whether nearly all of an outline is square, as a mason would build it. */
export function isSquared(ring: readonly Point[]): boolean {
  return distance(ORIGIN, meanSide(ring, 4)) > 0.9;
}
