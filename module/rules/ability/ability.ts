import type { Modifier } from "../battle/events.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import type { Profile, Trait } from "../unit/profile.ts";
import type { BattleRecord } from "../unit/record.ts";
import type { Unit } from "../unit/unit.ts";
import { FEARS, type AbilityEffect, type Quality, type Stat } from "./effect.ts";

/** A number, or the name of one in the rules table. */
export type Amount =
  | number
  | { [Key in keyof HouseRules]: HouseRules[Key] extends number ? Key : never }[keyof HouseRules];

/** An item's conditions, and two that only traits have. */
export interface When extends Partial<AbilityEffect["when"]> {
  hatred?: boolean;
  /** No foreign cleric commands it. */
  leaderless?: boolean;
}

export interface Effect {
  when?: When;
  stat: Stat;
  value?: Amount;
  onOpponent?: boolean;
}

/** A trait, an ability item, a spell's gift or one of the GM's named modifiers. */
export interface Ability {
  /** As cards show it, unless `cite` gives a rule's own words. */
  name?: string;
  cite?: Pick<Modifier, "rule" | "reason">;
  effects: readonly Effect[];
  /** Its awe is a first shock, which only those feel who have never faced it. */
  terror?: "cavalry";
  /** Multiplies a figure's points. */
  price?: Amount;
}

const TRAIT_ABILITIES: Record<Trait, Ability> = {
  cavalry: {
    effects: [
      { stat: "mounted" },
      { stat: "awe", value: "cavalryAweRange" },
      { when: { terrain: ["swamp"] }, stat: "terrainCost", value: "swampCavalryCost" },
    ],
    terror: "cavalry",
    price: "pointsCavalry",
  },
  undead: {
    cite: { rule: "undead.rules", reason: "leaderless" },
    effects: [
      { stat: "fearless" },
      { stat: "neverCharges" },
      { stat: "poisonproof" },
      { when: { during: ["melee", "missile"], leaderless: true }, stat: "diceTimes", value: 0.5 },
      { when: { leaderless: true }, stat: "moveTimes", value: 0.5 },
    ],
    price: "pointsUndead",
  },
  chaotic: {
    cite: { rule: "charge.discipline", reason: "hatred" },
    effects: [{ stat: "impetuous" }, { when: { hatred: true }, stat: "discipline", value: -2 }],
  },
  largeShields: { effects: [{ stat: "shieldWall" }] },
};

export function abilitiesOf({ traits, abilities }: Profile): Ability[] {
  return [...traits.map((trait) => TRAIT_ABILITIES[trait]), ...abilities];
}

interface OwnedEffect extends Effect {
  ability: Ability;
}

/** Planning a move asks thousands of times, and most often there is nothing. */
const indexes = new WeakMap<Profile, Map<Stat, OwnedEffect[]>>();
const NONE: readonly OwnedEffect[] = [];

export function effectsOf(profile: Profile, stat: Stat): readonly OwnedEffect[] {
  if (!profile.traits.length && !profile.abilities.length) return NONE;
  let index = indexes.get(profile);
  if (!index) {
    indexes.set(profile, (index = new Map<Stat, OwnedEffect[]>()));
    for (const ability of abilitiesOf(profile)) {
      for (const effect of ability.effects)
        index.set(effect.stat, [...(index.get(effect.stat) ?? []), { ...effect, ability }]);
    }
  }
  return index.get(stat) ?? NONE;
}

/** Those of its roster, of spells on it and of the GM's named modifiers, whatever their conditions. */
export function effectsOn(
  { profile, grants, adjustments }: Unit,
  stat: Stat,
): readonly OwnedEffect[] {
  const own = effectsOf(profile, stat);
  if (!grants.length && !adjustments.length) return own;
  const named = adjustments.map((each) => ({ name: each.name, effects: [each] }));
  const passing = [...grants, ...named].flatMap((ability: Ability) =>
    ability.effects.flatMap((effect) => (effect.stat === stat ? { ...effect, ability } : [])),
  );
  return [...own, ...passing];
}

function isUnconditional({ when = {} }: Effect): boolean {
  return !Object.values(when).some((value) => (Array.isArray(value) ? value.length : value));
}

/** Whether the roster gives it a quality that no condition limits. */
export function hasQuality(profile: Profile, quality: Quality): boolean {
  return effectsOf(profile, quality).some(isUnconditional);
}

/** For the stats that no condition can limit: what the roster and spells give to a unit. */
export function unconditionalValues(
  { profile, grants }: { profile: Profile } & BattleRecord,
  stat: Stat,
): number[] {
  const own = effectsOf(profile, stat);
  if (!own.length && !grants.length) return [];
  const given = grants.flatMap(({ effects }) => effects.filter((effect) => effect.stat === stat));
  return [...own, ...given].map(({ value }) => Number(value));
}

export function amountOf(rules: HouseRules, amount: Amount = 1): number {
  return typeof amount === "number" ? amount : rules[amount];
}

/** The longest range of a unit's awe and horror, whatever their conditions. */
export function fearRangeOf(rules: HouseRules, unit: Unit): number {
  let range = 0;
  for (const fear of FEARS) {
    for (const { value } of effectsOn(unit, fear)) range = Math.max(range, amountOf(rules, value));
  }
  return range;
}
