import type { Board } from "../battle/board.ts";
import { EDGES, type BattleState, type Edge } from "../battle/state.ts";
import { shadow } from "../geometry/contact.ts";
import { along, dot, EPSILON, heading, minus, type Point } from "../geometry/point.ts";
import { exitsOf } from "../objective/objective.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";

/** Foundry keeps a dragged token's centre on the map, so this near to the edge counts as on it. */
const ON_THE_EDGE = 0.1;

export function edgeFacing({ table }: Pick<BattleState, "table">, edge: Edge): number {
  return table.facing + 90 * EDGES.indexOf(edge);
}

export function homeFacing(board: Board, { side }: Unit): number {
  return edgeFacing(board, board.battle.sides[side!].home);
}

/** move.leaving: its home edge, and any that an objective asks it to leave by. */
export function edgesOpenTo({ battle }: Board, unit: Unit): Edge[] {
  return unit.side ? [...exitsOf(battle, unit), battle.sides[unit.side].home] : [];
}

/** From a point to an edge; below zero beyond it. */
function inchesTo(board: Board, edge: Edge, point: Point): number {
  const outward = heading(edgeFacing(board, edge));
  return shadow(board.table, outward) - dot(minus(point, board.table), outward);
}

/** From the nearest part of the unit to an edge. */
export function gapToEdge(board: Board, unit: Unit, edge: Edge): number {
  const reach = shadow(footprint(unit), heading(edgeFacing(board, edge)));
  return Math.max(0, inchesTo(board, edge, unit) - reach);
}

export function gapToHome(board: Board, unit: Unit): number {
  return gapToEdge(board, unit, board.battle.sides[unit.side!].home);
}

export function isAtEdge(board: Board, unit: Unit, edge: Edge): boolean {
  return gapToEdge(board, unit, edge) <= ON_THE_EDGE;
}

/** The edge, of those that the unit may leave by, that a point is over. */
export function edgePassed(board: Board, unit: Unit, point: Point): Edge | undefined {
  return edgesOpenTo(board, unit).find((it) => inchesTo(board, it, point) <= ON_THE_EDGE + EPSILON);
}

/** A place to send the unit to, so that it marches straight off an edge. */
export function beyondEdge(board: Board, unit: Unit, edge: Edge): Point {
  return along(unit, heading(edgeFacing(board, edge)), 2 * board.table.radius);
}

/** move.leaving: how far it is to the edge, on a run that would take the centre over it. */
export function runToLeave(
  board: Board,
  unit: Unit,
  direction: Point,
  inches: number,
): number | undefined {
  const edge = edgePassed(board, unit, along(unit, direction, inches));
  if (!edge) return undefined;
  const speed = dot(direction, heading(edgeFacing(board, edge)));
  return speed > EPSILON ? gapToEdge(board, unit, edge) / speed : undefined;
}
