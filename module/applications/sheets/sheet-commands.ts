import { startCommand } from "../../canvas/start-command.ts";
import { t } from "../../i18n.ts";
import { giveOrder, rollFree } from "../../orders/give-order.ts";
import { warn } from "../../orders/notify.ts";
import type { Subject } from "./actor-view.ts";
import type { SheetCommand } from "./command-view.ts";

/** In battle a button gives the order; with none, it rolls, after asking what it must. */
export async function runCommand(
  { actor, unit, token, combat }: Subject,
  command: SheetCommand,
  spell?: string,
): Promise<void> {
  if (token && combat) {
    if (command !== "morale") await startCommand(token, command, spell);
    else if (!game.user!.isGM) warn(t("Sheet.checksByThemselves"));
    else await giveOrder(combat, { type: "forceCheck", unit: unit.id, modifier: 0 });
  } else if (command === "rally" || command === "changeForm") {
    await rollFree(actor, { type: command });
  } else {
    const { askAndRoll } = await import("./free-roll-window.ts");
    await askAndRoll(actor, unit, command, spell);
  }
}
