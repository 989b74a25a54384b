import { pendingSpellName } from "../applications/base/unit-states.ts";
import { t } from "../i18n.ts";
import { ask } from "../orders/ask.ts";
import { viewOf } from "../orders/players.ts";
import { giveOrder } from "../orders/give-order.ts";
import type { UnitOrder } from "../rules/battle/orders.ts";

/** Gives an order. swamp.casting: one that would lose a pending spell is confirmed first. */
export async function sendOrder(combat: CombatDoc, order: UnitOrder): Promise<void> {
  const unit = viewOf(combat).find(order.unit);
  if (
    unit?.pending &&
    (await import("../rules/battle/resolve.ts")).losesSpell(viewOf(combat), order)
  ) {
    const confirmed = await ask({
      title: "Canvas.Lose.title",
      paragraphs: [t("Canvas.Lose.question", { unit: unit.name, spell: pendingSpellName(unit) })],
      yes: "Canvas.Lose.move",
      no: "Canvas.Lose.stay",
    });
    if (!confirmed) return;
  }
  await giveOrder(combat, order);
}
