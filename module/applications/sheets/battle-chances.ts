import { t } from "../../i18n.ts";
import { boardOf } from "../../orders/read-battle.ts";
import { namesIn, refusalText } from "../../orders/phrase-text.ts";
import { commandsFor } from "../../rules/battle/commands.ts";
import type { Refusal } from "../../rules/battle/events.ts";
import { castRefusal, usesLeft } from "../../rules/magic/casting.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import type { Chances } from "./command-view.ts";

/** This draws in most of the rules, so it is loaded only for a unit that is in a battle. */
export function chancesOf(combat: Combat.Implementation, unit: Unit): Chances {
  const board = boardOf(combat);
  const offered = commandsFor(board, unit);
  const worded = (refusal?: Refusal): string | undefined =>
    refusal && refusalText(refusal, namesIn(combat));
  return {
    whyNot(command) {
      if (command === "morale") return game.user!.isGM ? undefined : t("Sheet.checksByThemselves");
      const offer = offered.find((entry) => entry.command === command);
      return offer ? worded(offer.refusal) : t("Sheet.notNow");
    },
    whyNotCast: (spell) => worded(castRefusal(board, unit, spell)),
    usesLeft: (spell) => usesLeft(unit, spell),
  };
}
