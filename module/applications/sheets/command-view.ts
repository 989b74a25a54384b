import type { SpellModel } from "../../data/spell.ts";
import { t } from "../../i18n.ts";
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

/** What the battle allows a unit just now. */
export interface Chances {
  whyNot(command: ButtonCommand): string | undefined;
  whyNotCast(spell: Spell): string | undefined;
  usesLeft(spell: Spell): number;
}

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
export function commandViews(unit: Unit, chances?: Chances): object[] {
  return commandsOf(unit).map((command) => ({
    command,
    icon: ICONS[command],
    label: t(command === "morale" ? "Stat.morale" : `Command.${command}`),
    why: chances?.whyNot(command),
  }));
}

function usesText(spell: Spell, chances?: Chances): string {
  const { uses } = spell;
  if (!uses) return t("Sheet.unlimited");
  if (!chances) return t("Sheet.uses", { uses });
  return t("Sheet.usesLeft", { left: chances.usesLeft(spell), uses });
}

export function spellsView(
  actor: Actor.Implementation,
  unit: Unit,
  chances?: Chances,
): object | undefined {
  const { spells } = unit.profile;
  if (!isHero(unit.profile) && !spells.length) return undefined;
  const pending = spells.find(({ id }) => id === unit.pending?.spell);
  return {
    pending: pending && t("Sheet.pending", { name: pending.name, turn: unit.pending!.turn }),
    list: spells.map((spell) => ({
      id: spell.id,
      name: spell.name,
      img: (actor.items.get(spell.id)?.system as SpellModel | undefined)?.art,
      summary: spellSummary(spell),
      uses: usesText(spell, chances),
      why: chances?.whyNotCast(spell),
    })),
  };
}
