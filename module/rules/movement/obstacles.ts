import type { Hindrance, Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { runBefore } from "../geometry/contact.ts";
import type { Point } from "../geometry/point.ts";
import { corners, type Rect } from "../geometry/rect.ts";
import { patchesOf, runBeforeTerrain } from "../terrain/terrain.ts";
import { footprint } from "../unit/footprint.ts";
import { areEnemies, isAloft, isPresent, type Unit } from "../unit/unit.ts";
import { canObstruct } from "./room.ts";

/** Something that a way has to go round. */
export interface Obstacle {
  hindrance: Hindrance;
  readonly rings: readonly (readonly Point[])[];
  /** How wide a berth its corners are given. */
  clearance: number;
  /** How far a rectangle can go before it meets this. Anything over `inches` means that it is clear. */
  runBefore(box: Rect, direction: Point, inches: number): number;
}

/** What a refusal of room, or the limit of a run, is owed to. */
export function hindranceOf({ reason, other }: Refusal): Hindrance {
  if (other) return { obstacle: "unit", other };
  return { obstacle: reason === "offTable" ? "edge" : "deepWater" };
}

/** What a unit has to go round: deep water, and those in plain view that it may not `pass`. */
export function obstaclesTo(
  board: Board,
  unit: Unit,
  pass: (other: Unit) => boolean = () => false,
): Obstacle[] {
  const obstacles = board
    .units()
    .filter((other) => isPresent(other) && canObstruct(other, unit) && !pass(other))
    .map((other): Obstacle => ({
      hindrance: { obstacle: "unit", other: other.id },
      get rings() {
        return [corners(footprint(other))];
      },
      clearance: areEnemies(unit, other) ? 2 * board.rules.contactGap : 0,
      runBefore: (box, direction) => runBefore(box, direction, footprint(other)),
    }));
  if (isAloft(unit)) return obstacles;
  const water: Obstacle = {
    hindrance: { obstacle: "deepWater" },
    rings: patchesOf(board, "deepWater").flatMap(({ rings }) => rings),
    clearance: 0,
    runBefore: (...run) => runBeforeTerrain(board, ...run, "deepWater"),
  };
  return [...obstacles, water];
}
