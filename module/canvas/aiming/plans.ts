import type { Board } from "../../rules/battle/board.ts";
import { definitionOf, type UnitOrder } from "../../rules/battle/orders.ts";
import { refusalOf } from "../../rules/battle/resolve.ts";
import type { MovePlan } from "../../rules/movement/route.ts";

/** Where an order would take its unit, if it is one that moves it. */
export function planOf(board: Board, order: UnitOrder): MovePlan | undefined {
  return definitionOf(order.type).plan?.(board, order);
}

export function losesSpell(board: Board, order: UnitOrder): boolean {
  const moves = definitionOf(order.type).moves || planOf(board, order)?.losesSpell;
  return !!moves && !!board.unit(order.unit).pending && !refusalOf(board, order);
}
