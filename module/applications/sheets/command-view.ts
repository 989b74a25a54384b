import type { SpellModel } from "../../data/spell.ts";
import { t } from "../../i18n.ts";
import type { FreeOrder } from "../../rules/battle/orders.ts";
import type { Spell } from "../../rules/magic/spell.ts";
import { isHero } from "../../rules/unit/profile.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { spellSummary } from "./spell-view.ts";

export type SheetCommand = FreeOrder["type"];

/** What the battle allows a unit just now. */
export interface Chances {
  whyNot(command: SheetCommand): string | undefined;
  whyNotCast(spell: Spell): string | undefined;
  usesLeft(spell: Spell): number;
}

function usesText(spell: Spell, chances?: Chances): string {
  const { uses } = spell;
  if (!uses) return t("Sheet.unlimited");
  if (!chances) return t("Sheet.uses", { uses });
  return t("Sheet.usesLeft", { left: chances.usesLeft(spell), uses });
}

interface SpellsView {
  pending?: string;
  list: Partial<Record<"id" | "name" | "img" | "summary" | "uses" | "why", string | null>>[];
}

export function spellsView(actor: ActorDoc, unit: Unit, chances?: Chances): SpellsView | undefined {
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
