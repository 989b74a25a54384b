import { t } from "../../i18n.ts";
import { battleModelOf } from "../../orders/battles.ts";
import { spanOf } from "../../orders/computer/seats.ts";
import { warn } from "../../orders/notify.ts";
import { SIDE_IDS } from "../../rules/unit/record.ts";
import { isAlone } from "../welcome/seating.ts";

/** Whether this user is a GM who is about to begin a battle with nobody to play against. */
export function offersSolo(combat: CombatDoc): boolean {
  const isHeld = SIDE_IDS.some((side) => spanOf(combat, side));
  return game.user!.isGM && !battleModelOf(combat).turn && !isHeld && isAlone();
}

export function warnNotDone({ message }: Error): void {
  warn(t("Computer.notDone", { cause: message }));
}
