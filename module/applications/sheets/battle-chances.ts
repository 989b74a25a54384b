import { COMMAND_TABLE } from "../../canvas/command-table.ts";
import { t } from "../../i18n.ts";
import { viewOf } from "../../orders/players.ts";
import { namesIn, refusalText } from "../../orders/phrase-text.ts";
import { commandsFor, suits } from "../../rules/battle/commands.ts";
import type { Refusal } from "../../rules/battle/events.ts";
import { freeOrderSchema } from "../../rules/battle/free-orders.ts";
import { castRefusal, usesLeft } from "../../rules/magic/casting.ts";
import { checksMorale, type Unit } from "../../rules/unit/unit.ts";
import type { Chances, SheetCommand } from "./command-view.ts";

export function chancesOf(combat: CombatDoc, unit: Unit): Chances {
  const board = viewOf(combat);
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

/** The orders that can also be rolled with no battle. Spells have buttons of their own. */
const BUTTONS = freeOrderSchema.options
  .map(({ entries }) => entries.type.literal)
  .filter((type) => type !== "cast");

interface ButtonView {
  command: SheetCommand;
  icon: string;
  label: string;
  /** In battle, the reason if it is of no use just now. */
  why?: string;
}

export function commandViews(unit: Unit, chances?: Chances): ButtonView[] {
  return BUTTONS.filter((command) =>
    command === "morale" ? checksMorale(unit) : suits(unit, command),
  ).map((command) => ({
    command,
    icon: `fa-${command === "morale" ? "dice" : COMMAND_TABLE[command].icon}`,
    label: t(command === "morale" ? "Stat.morale" : `Command.${command}`),
    why: chances?.whyNot(command),
  }));
}
