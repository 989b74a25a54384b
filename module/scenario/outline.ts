import type { Point } from "../rules/geometry/point.ts";

/** Inches east and south of the table's north-west corner. */
export type Place = [x: number, y: number];

export function pointOf([x, y]: Place): Point {
  return { x, y };
}

/** Chaikin's corner cutting: each side keeps its middle half. */
function cutCorners(sides: [Point, Point][]): Point[] {
  return sides.flatMap(([from, to]) =>
    [0.25, 0.75].map((share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    })),
  );
}

function roundRing(ring: Point[]): Point[] {
  return cutCorners(ring.map((point, index) => [point, ring[(index + 1) % ring.length]]));
}

function roundLine(line: Point[]): Point[] {
  const sides = line.slice(1).map((point, index): [Point, Point] => [line[index], point]);
  return [line[0], ...cutCorners(sides), line.at(-1)!];
}

/** The rounded ring that a file's few corners stand for. */
export function outlineOf(places: readonly Place[]): Point[] {
  return roundRing(roundRing(places.map(pointOf)));
}

export function smoothLine(places: readonly Place[]): Point[] {
  return roundLine(roundLine(roundLine(places.map(pointOf))));
}
