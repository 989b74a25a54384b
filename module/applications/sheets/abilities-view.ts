import type { AbilityModel } from "../../data/ability.ts";
import { emblem } from "../../data/emblems.ts";
import { t } from "../../i18n.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { effectsText } from "./ability-text.ts";

type AbilityView = Partial<Record<"id" | "name" | "img" | "summary" | "lasts", string>>;

/** A unit's own abilities, and then those that spells have given it. */
export function abilityViews(actor: Actor.Implementation, unit: Unit): AbilityView[] {
  const own = unit.profile.abilities.map(({ id, name, effects }) => {
    const img = (actor.items.get(id)?.system as AbilityModel | undefined)?.art;
    return { id, name, img, summary: effectsText(effects) };
  });
  const given = unit.grants.map(({ name, effects, until }) => {
    const lasts = until === null ? t("Ability.wholeBattle") : t("Ability.until", { turn: until });
    return { name, img: emblem("spell"), summary: effectsText(effects), lasts };
  });
  return [...own, ...given];
}
