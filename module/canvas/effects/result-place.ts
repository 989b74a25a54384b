import type { Point } from "../../rules/geometry/point.ts";
import type { Size } from "../../rules/geometry/rect.ts";

export type Place = Point & Size;

/** Inches between two results that stand one above the other. */
const GAP = 0.1;

function overlaps(one: Place, other: Place): boolean {
  const isAbreast = Math.abs(one.y - other.y) < (one.depth + other.depth) / 2;
  return isAbreast && Math.abs(one.x - other.x) < (one.width + other.width) / 2;
}

/** The nearest place straight above or below the wanted one where a result covers no other. */
export function placeClearOf(wanted: Place, others: readonly Place[]): Place {
  const heights = others.flatMap(({ y, depth }) =>
    [-1, 1].map((way) => y + way * ((depth + wanted.depth) / 2 + GAP)),
  );
  return [wanted.y, ...heights]
    .sort((a, b) => Math.abs(a - wanted.y) - Math.abs(b - wanted.y))
    .map((y) => ({ ...wanted, y }))
    .find((place) => !others.some((other) => overlaps(place, other)))!;
}
