import { MutableBoard, type Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { resolveOrder, type Outcome } from "../rules/battle/resolve.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { boardSeenBy } from "../rules/battle/view.ts";
import type { Dice } from "../rules/dice.ts";
import { isAwaited } from "../rules/turn/to-do.ts";
import { otherSide, SIDE_IDS, type SideId } from "../rules/unit/record.ts";
import { ordersFor, type Player } from "./player.ts";

/** The side to play next. Where both act in a step, the one that moved first goes first. */
export function sideToPlay(board: Board, sides?: readonly SideId[]): SideId | undefined {
  const lead = board.battle.first ?? SIDE_IDS[0];
  return [lead, otherSide(lead)].find((side) => sides?.includes(side) ?? isAwaited(board, side));
}

/** A player gives a side's orders for the present step, from what that side may see. */
export function playSide(
  board: Board,
  side: SideId,
  player: Player,
  carryOut: (order: Order, overrule: boolean) => Outcome,
  command?: string,
): void {
  let view: Board | undefined;
  for (const order of ordersFor(() => (view ??= boardSeenBy(board, side)), side, player, command)) {
    // The GM's own arrangement of the armies stands, even where the rules would refuse it.
    const { refusal } = carryOut(order, order.type === "endStep" && !board.battle.turn);
    if (refusal) throw new Error(`${order.type} was refused: ${refusal.reason}`);
    view = undefined;
  }
}

/** Fights a battle to its result, and gives the board as it then is. */
export function playOut(
  state: BattleState,
  players: Record<SideId, Player>,
  dice: Dice,
  watch?: (board: Board, order: Order, outcome: Outcome) => void,
): Board {
  const board = new MutableBoard(state);
  const carryOut = (order: Order, overrule = false): Outcome => {
    const outcome = resolveOrder(board, order, { dice, overrule });
    watch?.(board, order, outcome);
    return outcome;
  };
  while (!board.battle.result) {
    const side = sideToPlay(board);
    if (side) playSide(board, side, players[side], carryOut);
    else carryOut({ type: "closeStep" });
  }
  return board;
}
