import type { SpellModel } from "../../data/spell.ts";
import { t } from "../../i18n.ts";
import { fieldOf } from "../../orders/battle-field.ts";
import { namesIn, refusalText } from "../../orders/wording.ts";
import { commandsFor } from "../../rules/battle/commands.ts";
import { castRefusal, usesLeft } from "../../rules/magic/casting.ts";
import type { Spell } from "../../rules/magic/spell.ts";
import { isHero } from "../../rules/unit/profile.ts";
import { checksMorale, isBuilding, lineOf, type Unit } from "../../rules/unit/unit.ts";
import { spellSummary } from "./spell-view.ts";

const ICONS = {
  melee: "fa-hand-fist",
  shoot: "fa-bullseye",
  morale: "fa-dice",
  rally: "fa-flag",
  changeForm: "fa-paw",
};

type ButtonCommand = keyof typeof ICONS;
export type SheetCommand = ButtonCommand | "cast";

type Battle = Combat.Implementation | undefined;

function commandsOf(unit: Unit): ButtonCommand[] {
  if (isBuilding(unit)) return [];
  const has: Record<ButtonCommand, boolean> = {
    melee: true,
    shoot: lineOf(unit).missile !== "none",
    morale: checksMorale(unit),
    rally: checksMorale(unit),
    changeForm: unit.profile.kind === "knight",
  };
  return (Object.keys(ICONS) as ButtonCommand[]).filter((command) => has[command]);
}

/** The sheet's buttons; in battle, each with the reason if it is of no use just now. */
export function commandViews(unit: Unit, combat: Battle): object[] {
  const offered = combat && commandsFor(fieldOf(combat), unit);
  const whyNot = (command: ButtonCommand): string | undefined => {
    if (!combat) return undefined;
    if (command === "morale") return game.user!.isGM ? undefined : t("Sheet.checksByThemselves");
    const offer = offered?.find((entry) => entry.command === command);
    if (!offer) return t("Sheet.notNow");
    return offer.refusal && refusalText(offer.refusal, namesIn(combat));
  };
  return commandsOf(unit).map((command) => ({
    command,
    icon: ICONS[command],
    label: t(command === "morale" ? "Stat.morale" : `Command.${command}`),
    why: whyNot(command),
  }));
}

function usesText(unit: Unit, spell: Spell, combat: Battle): string {
  if (!spell.uses) return t("Sheet.unlimited");
  const words = { left: usesLeft(unit, spell), uses: spell.uses };
  return t(combat ? "Sheet.usesLeft" : "Sheet.uses", words);
}

export function spellsView(
  actor: Actor.Implementation,
  unit: Unit,
  combat: Battle,
): object | undefined {
  const { spells } = unit.profile;
  if (!isHero(unit.profile) && !spells.length) return undefined;
  const pending = spells.find(({ id }) => id === unit.pending?.spell);
  return {
    pending: pending && t("Sheet.pending", { name: pending.name, turn: unit.pending!.turn }),
    list: spells.map((spell) => {
      const refusal = combat && castRefusal(fieldOf(combat), unit, spell);
      return {
        id: spell.id,
        name: spell.name,
        img: (actor.items.get(spell.id)?.system as SpellModel).art,
        summary: spellSummary(spell),
        uses: usesText(unit, spell, combat),
        why: refusal && refusalText(refusal, namesIn(combat)),
      };
    }),
  };
}
