import type { Edge } from "../../rules/battle/state.ts";
import { centreOf } from "../../rules/geometry/outline.ts";
import { minus, type Point } from "../../rules/geometry/point.ts";
import type { SideId } from "../../rules/unit/record.ts";

/** What can be told of a token before anyone has named its side. */
export interface Candidate {
  x: number;
  y: number;
  /** The side that it was deployed for, or fought on before. */
  side: SideId | null;
  hasPlayer: boolean;
  isFriendly: boolean;
  maztican: boolean;
}

type Divider = (candidate: Candidate) => boolean;

/** Parts the tokens at the widest lane between them; side `a` is south or west of it. */
function widestLane(candidates: readonly Candidate[]): Divider {
  let widest = { gap: 0, divider: (() => true) as Divider };
  for (const axis of ["y", "x"] as const) {
    const places = candidates.map((candidate) => candidate[axis]).sort((a, b) => a - b);
    for (const [index, far] of places.slice(1).entries()) {
      const gap = far - places[index];
      const divider: Divider = ({ x, y }) => (axis === "y" ? y >= far : x < far);
      if (gap > widest.gap) widest = { gap, divider };
    }
  }
  return widest.divider;
}

/** Each token's side, by the first sign that parts them into two armies. */
export function guessSides(candidates: readonly Candidate[]): SideId[] {
  const signs: Divider[] = [
    ({ hasPlayer }) => hasPlayer,
    ({ isFriendly }) => isFriendly,
    ({ maztican }) => maztican,
  ];
  const isSideA =
    signs.find((sign) => candidates.some(sign) && !candidates.every(sign)) ??
    widestLane(candidates);
  return candidates.map((candidate) => candidate.side ?? (isSideA(candidate) ? "a" : "b"));
}

/** Each army's home is the edge behind it, as seen from the other army. */
export function guessHomes(
  candidates: readonly Candidate[],
  sides: readonly SideId[],
): Record<SideId, Edge> {
  const middle = (side: SideId): Point =>
    centreOf(candidates.filter((_, at) => sides[at] === side));
  const { x: east, y: south } = minus(middle("a"), middle("b"));
  if (Math.abs(east) > Math.abs(south)) {
    return east > 0 ? { a: "east", b: "west" } : { a: "west", b: "east" };
  }
  return south < 0 ? { a: "north", b: "south" } : { a: "south", b: "north" };
}
