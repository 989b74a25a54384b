import { boardOf } from "../orders/read-battle.ts";
import { giveOrder, type OrderResult } from "../orders/give-order.ts";
import { standingOrders } from "../orders/log/history.ts";
import { messagesOf } from "../orders/queue/cards.ts";
import { ledger } from "../orders/queue/ledger.ts";
import type { Order } from "../rules/battle/orders.ts";
import { STEPS, type Step } from "../rules/battle/state.ts";
import { demand, until } from "./check.ts";
import type { Trial } from "./trial.ts";

export function accept(result: OrderResult): void {
  if (!result.done) throw new Error(result.reason);
}

export async function order(trial: Trial, given: Order): Promise<void> {
  // The checks set units down close together, outside their zones.
  accept(await giveOrder(trial.combat, given, { quiet: true, overrule: given.type === "deploy" }));
}

export async function playUntil(trial: Trial, step: Step): Promise<void> {
  for (let closed = 0; closed < STEPS.length; closed++) {
    const { battle } = boardOf(trial.combat);
    if (battle.step === step) return;
    const choice = { type: "chooseFirst", side: battle.initiative!, first: "a" } as const;
    await order(trial, battle.step === "initiative" ? choice : { type: "closeStep" });
  }
  throw new Error(`the step ${step} never came`);
}

export function ordersGiven(trial: Trial): string[] {
  return standingOrders(trial.combat.id!).map((given) => given.order);
}

/** Does what should be taken for an order, and waits until that is carried out. */
export async function asOrder(trial: Trial, act: () => unknown): Promise<void> {
  const before = ordersGiven(trial).length;
  await act();
  await until(() => ordersGiven(trial).length > before && !ledger().pending, "an order");
}

export function lastCard(trial: Trial): MessageDoc {
  return demand(messagesOf(ordersGiven(trial).at(-1)!)[0], "the order's card");
}
