import type { Board } from "../../rules/battle/board.ts";
import type { Manoeuvre, UnitOrder } from "../../rules/battle/orders.ts";
import { refusalOf } from "../../rules/battle/resolve.ts";
import { previewCharge } from "../../rules/charge/charge-path.ts";
import { previewManoeuvre } from "../../rules/movement/manoeuvres.ts";
import type { MovePlan } from "../../rules/movement/route.ts";

const MANOEUVRES: Record<Manoeuvre["type"], true> = {
  move: true,
  marchRear: true,
  wheel: true,
  face: true,
  reform: true,
  withdraw: true,
  flee: true,
  deploy: true,
  enter: true,
  leave: true,
};

/** Where an order would take its unit, if it is one that moves it. */
export function planOf(board: Board, order: UnitOrder): MovePlan | undefined {
  if (order.type in MANOEUVRES) return previewManoeuvre(board, order as Manoeuvre);
  if (order.type !== "declareCharge") return undefined;
  const plan = previewCharge(board, board.unit(order.unit), board.unit(order.target));
  const thisTurn = { ...plan.end.thisTurn, charge: "struck", chargeTarget: order.target } as const;
  return { ...plan, end: { ...plan.end, thisTurn } };
}

export function losesSpell(board: Board, order: UnitOrder): boolean {
  const moves = order.type === "climb" || planOf(board, order)?.losesSpell;
  return !!moves && !!board.unit(order.unit).pending && !refusalOf(board, order);
}
