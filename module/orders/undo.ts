import type { CombatDoc, UserDoc } from "./documents.ts";
import { resultOf, type OrderResult } from "./give-order.ts";
import { standingOrders, type Entry } from "./queue/cards.ts";
import { submit } from "./queue/submit.ts";

/** A player may take back an own order, but not to roll its dice again or to scout for free. */
export function mayUndo({ undo, undone, sender }: Entry, user: UserDoc = game.user!): boolean {
  return !!undo && !undone && (user.isGM || (sender === user.id && !undo.rolled));
}

/** Takes back all the consequences of an order, or none. */
export async function undo(orderId: string): Promise<OrderResult> {
  return resultOf(await submit("undo", { order: orderId }), String);
}

/** Takes back a battle's latest order; for a player, their own latest. */
export function undoLast(combat: CombatDoc): Promise<OrderResult> {
  const { id, isGM } = game.user!;
  const last = standingOrders().findLast(
    ({ undo, sender }) => undo.scope === combat.id && (isGM || sender === id),
  );
  return undo(last?.order ?? "");
}
