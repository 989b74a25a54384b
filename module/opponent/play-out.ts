import { Field } from "../rules/battle/field.ts";
import type { Order } from "../rules/battle/orders.ts";
import { resolveOrder, type Outcome } from "../rules/battle/resolve.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { Dice } from "../rules/dice.ts";
import { waitingFor } from "../rules/turn/to-do.ts";
import type { SideId } from "../rules/unit/record.ts";
import { ordersFor, type Player } from "./player.ts";

/** The side to play next. Where both act in a step, the one that moved first goes first. */
export function sideToPlay(field: Field, sides: readonly SideId[] = waitingFor(field)): SideId {
  return sides.find((side) => side === field.battle.first) ?? sides[0];
}

/** Fights a battle to its result, and gives the field as it then is. */
export function playOut(
  state: BattleState,
  players: Record<SideId, Player>,
  dice: Dice,
  watch?: (field: Field, order: Order, outcome: Outcome) => void,
): Field {
  const field = new Field(state);
  while (!field.battle.result) {
    const side = sideToPlay(field);
    const orders: Iterable<Order> = side
      ? ordersFor(() => field, side, players[side])
      : [{ type: "closeStep" }];
    for (const order of orders) {
      // The GM's own arrangement of the armies stands, even where the rules would refuse it.
      const overrule = order.type === "endStep" && !field.battle.turn;
      const outcome = resolveOrder(field, order, { dice, overrule });
      if (outcome.refusal) throw new Error(`${order.type} was refused: ${outcome.refusal.reason}`);
      watch?.(field, order, outcome);
    }
  }
  return field;
}
