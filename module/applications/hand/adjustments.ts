import { giveOrder } from "../../orders/give-order.ts";
import type { Adjustment } from "../../rules/unit/status.ts";
import type { Subject } from "../sheets/actor-view.ts";

async function store({ actor }: Subject, adjustments: Adjustment[]): Promise<void> {
  await actor.update({ "system.status.adjustments": adjustments } as never);
}

/** In battle it is an order, with a card and an Undo; otherwise it goes straight on the actor. */
export async function addAdjustment(subject: Subject, adjustment: Adjustment): Promise<void> {
  const { combat, unit } = subject;
  if (combat) await giveOrder(combat, { type: "addAdjustment", unit: unit.id, adjustment });
  else await store(subject, [...unit.adjustments, adjustment]);
}

export async function removeAdjustment(subject: Subject, index: number): Promise<void> {
  const { combat, unit } = subject;
  if (combat) await giveOrder(combat, { type: "removeAdjustment", unit: unit.id, index });
  else await store(subject, unit.adjustments.toSpliced(index, 1));
}
