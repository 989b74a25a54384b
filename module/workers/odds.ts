import { MutableBoard, type Board } from "../rules/battle/board.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { AttackOrder } from "../rules/odds/attack-orders.ts";
import { meleeOdds, oddsOf } from "../rules/odds/order-odds.ts";
import type { Unit } from "../rules/unit/unit.ts";

/** An order that rolls an attack, or the ghost of a unit that has moved into contact. */
export type Prospect = { order: AttackOrder } | { ghost: Unit };

export interface OddsRequest {
  prospect: Prospect;
  /** Left out while the battle is as it was in the last request. */
  state?: BattleState;
}

let board: Board;

addEventListener("message", ({ data: { prospect, state } }: MessageEvent<OddsRequest>) => {
  if (state) board = new MutableBoard(state);
  const odds =
    "ghost" in prospect ? meleeOdds(board, prospect.ghost) : oddsOf(board, prospect.order);
  postMessage(odds ?? null);
});
