import { spellsOf } from "../../rules/ability/breath.ts";
import type { AbilityModel } from "../../data/ability.ts";
import { emblem } from "../../data/emblems.ts";
import { t } from "../../i18n.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { effectsText } from "./ability-text.ts";

type AbilityView = Partial<Record<"id" | "name" | "img" | "summary" | "lasts" | "use", string>>;

/** A unit's own abilities, and then those that spells have given it. */
export function abilityViews(actor: ActorDoc, unit: Unit): AbilityView[] {
  const own = unit.profile.abilities.map(({ id, name, effects }) => {
    const img = (actor.items.get(id)?.system as AbilityModel | undefined)?.art;
    const breathes = spellsOf(unit.profile).some((spell) => spell.id === id);
    const use = breathes ? t("Ability.breathe") : undefined;
    return { id, name, img, summary: effectsText(effects), use };
  });
  const given = unit.grants.map(({ name, effects, until }) => {
    const lasts = until === null ? t("Ability.wholeBattle") : t("Ability.until", { turn: until });
    return { name, img: emblem("spell"), summary: effectsText(effects), lasts };
  });
  return [...own, ...given];
}
