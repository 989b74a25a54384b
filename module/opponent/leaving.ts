import type { Board } from "../rules/battle/board.ts";
import { planManoeuvre, type Order } from "../rules/battle/orders.ts";
import type { Edge } from "../rules/battle/state.ts";
import { along, heading } from "../rules/geometry/point.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { beyondEdge, edgeFacing, gapToEdge } from "../rules/movement/home.ts";
import { edgeGoal } from "../rules/movement/way.ts";
import { footprint } from "../rules/unit/footprint.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { moveTo } from "./assault.ts";
import type { Destination } from "./routes.ts";

export function exitBy(board: Board, unit: Unit, edge: Edge): Destination {
  const facing = edgeFacing(board, edge);
  const inches = gapToEdge(board, unit, edge) + footprint(unit).radius;
  return {
    ...along(unit, heading(facing), inches),
    within: 0,
    goal: (box) => edgeGoal(board, box, facing),
  };
}

/** The order that takes a unit off the table, if it is near enough. */
export function marchOff(board: Board, unit: Unit, edge: Edge): Order | false {
  if (gapToEdge(board, unit, edge) > moveLeft(board, unit)) return false;
  const off = { ...moveTo(unit, beyondEdge(board, unit, edge)), upTo: false };
  return planManoeuvre(board, off).leaves && off;
}
