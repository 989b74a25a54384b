import { spellsOf } from "../../rules/ability/breath.ts";
import { t } from "../../i18n.ts";
import { Memo } from "../../orders/memo.ts";
import { candidatesFor, commandsFor, type Command } from "../../rules/battle/commands.ts";
import type { Refusal } from "../../rules/battle/events.ts";
import { previewManoeuvre, type OrderOf } from "../../rules/battle/orders.ts";
import { castRefusal, usesLeft } from "../../rules/magic/casting.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { COMMAND_TABLE } from "../command-table.ts";
import type { Situation } from "../viewed-battle.ts";

/** A formation or a spell to choose. */
export interface Choice {
  choice: string;
  label: string;
  /** A line of its own under the label. */
  note?: string;
  refusal?: Refusal;
}

const offers = new Memo<Unit, ReturnType<typeof commandsFor>>();

/** The bar, the guides and each move of the pointer all ask for the commands of the unit in hand. */
export function offersFor({ board, unit }: Situation): Readonly<ReturnType<typeof commandsFor>> {
  return offers.get(unit, [board], () => commandsFor(board, unit));
}

export function choicesFor({ board, unit }: Situation, command: Command): Choice[] {
  const { aim } = COMMAND_TABLE[command];
  if (aim === "formation") {
    return ([...candidatesFor(board, unit, command)] as OrderOf<"reform">[]).map((order) => ({
      choice: order.formation!,
      label: t(`Formation.${order.formation}`),
      refusal: previewManoeuvre(board, order).refusal,
    }));
  }
  if (aim !== "spell") return [];
  return spellsOf(unit.profile).map((spell) => {
    const uses = usesLeft(unit, spell);
    const note = uses === Infinity ? undefined : t("Canvas.uses", { uses });
    return { choice: spell.id, label: spell.name, note, refusal: castRefusal(board, unit, spell) };
  });
}

/** Why the rules forbid a command, or one choice of it, before it is even aimed. */
export function refusalFor(
  situation: Situation,
  command: Command,
  choice?: string,
): Refusal | undefined {
  const [offer] = choice
    ? choicesFor(situation, command).filter((it) => it.choice === choice)
    : offersFor(situation).filter((it) => it.command === command);
  return offer?.refusal;
}
