import { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { resolveOrder, type Outcome } from "../rules/battle/resolve.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { boardSeenBy } from "../rules/battle/view.ts";
import type { Dice } from "../rules/dice.ts";
import { waitingFor } from "../rules/turn/to-do.ts";
import type { SideId } from "../rules/unit/record.ts";
import { ordersFor, type Player } from "./player.ts";

/** The side to play next. Where both act in a step, the one that moved first goes first. */
export function sideToPlay(board: Board, sides: readonly SideId[] = waitingFor(board)): SideId {
  return sides.find((side) => side === board.battle.first) ?? sides[0];
}

/** Fights a battle to its result, and gives the board as it then is. */
export function playOut(
  state: BattleState,
  players: Record<SideId, Player>,
  dice: Dice,
  watch?: (board: Board, order: Order, outcome: Outcome) => void,
): Board {
  const board = new Board(state);
  while (!board.battle.result) {
    const side = sideToPlay(board);
    let view: Board | undefined;
    const orders: Iterable<Order> = side
      ? ordersFor(() => (view ??= boardSeenBy(board, side)), side, players[side])
      : [{ type: "closeStep" }];
    for (const order of orders) {
      // The GM's own arrangement of the armies stands, even where the rules would refuse it.
      const overrule = order.type === "endStep" && !board.battle.turn;
      const outcome = resolveOrder(board, order, { dice, overrule });
      if (outcome.refusal) throw new Error(`${order.type} was refused: ${outcome.refusal.reason}`);
      view = undefined;
      watch?.(board, order, outcome);
    }
  }
  return board;
}
