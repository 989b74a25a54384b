import type { Board } from "../battle/board.ts";
import { EDGES } from "../battle/state.ts";
import { shadow } from "../geometry/contact.ts";
import { along, dot, EPSILON, heading, minus, type Point } from "../geometry/point.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";

/** Foundry keeps a dragged token's centre on the map, so this near to the edge counts as on it. */
const ON_THE_EDGE = 0.1;

export function homeFacing({ battle, table }: Board, { side }: Unit): number {
  return table.facing + 90 * EDGES.indexOf(battle.sides[side!].home);
}

/** From a point to the unit's home edge; below zero beyond it. */
function inchesToHome(board: Board, unit: Unit, point: Point): number {
  const home = heading(homeFacing(board, unit));
  return shadow(board.table, home) - dot(minus(point, board.table), home);
}

/** From the nearest part of the unit to its home edge. */
export function gapToHome(board: Board, unit: Unit): number {
  const reach = shadow(footprint(unit), heading(homeFacing(board, unit)));
  return Math.max(0, inchesToHome(board, unit, unit) - reach);
}

export function isPastHome(board: Board, unit: Unit, point: Point): boolean {
  return inchesToHome(board, unit, point) <= ON_THE_EDGE + EPSILON;
}

/** A place to send the unit to, so that it marches straight off its home edge. */
export function beyondHome(board: Board, unit: Unit): Point {
  return along(unit, heading(homeFacing(board, unit)), 2 * board.table.radius);
}

/** move.leaving: how far it is to the home edge, on a run that would take the centre over it. */
export function runToLeave(
  board: Board,
  unit: Unit,
  direction: Point,
  inches: number,
): number | undefined {
  if (!unit.side || !isPastHome(board, unit, along(unit, direction, inches))) return undefined;
  const speed = dot(direction, heading(homeFacing(board, unit)));
  return speed > EPSILON ? gapToHome(board, unit) / speed : undefined;
}
