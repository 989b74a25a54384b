import type { Modifier } from "../battle/events.ts";
import type { Terrain } from "../battle/state.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import type { Profile, Trait } from "../unit/profile.ts";
import type { AdjustedStat } from "../unit/status.ts";

/** A number, or the name of one in the rules table. */
export type Amount =
  | number
  | { [Key in keyof HouseRules]: HouseRules[Key] extends number ? Key : never }[keyof HouseRules];

/** A `terrainCost` replaces the terrain's own. */
export type Stat = AdjustedStat | "moveTimes" | "terrainCost" | "discipline";

export type Activity = "melee" | "missile" | "spell";

/** All that is given must hold for the ability's owner. */
export interface When {
  during?: readonly Activity[];
  charging?: boolean;
  /** A people. */
  against?: string;
  hatred?: boolean;
  terrain?: Terrain;
  /** No foreign cleric commands it. */
  leaderless?: boolean;
}

export type Quality = "mounted" | "fearless" | "neverCharges" | "impetuous" | "shieldWall";

export interface Ability {
  /** As cards show it, unless `cite` gives a rule's own words. */
  name?: string;
  cite?: Pick<Modifier, "rule" | "reason">;
  effects?: readonly { when?: When; stat: Stat; value: Amount; onOpponent?: boolean }[];
  qualities?: readonly Quality[];
  /** Multiplies a figure's points. */
  price?: Amount;
}

export const TRAIT_ABILITIES: Record<Trait, Ability> = {
  cavalry: {
    qualities: ["mounted"],
    effects: [{ when: { terrain: "swamp" }, stat: "terrainCost", value: "swampCavalryCost" }],
    price: "pointsCavalry",
  },
  undead: {
    cite: { rule: "undead.rules", reason: "leaderless" },
    qualities: ["fearless", "neverCharges"],
    effects: [
      { when: { during: ["melee", "missile"], leaderless: true }, stat: "diceTimes", value: 0.5 },
      { when: { leaderless: true }, stat: "moveTimes", value: 0.5 },
    ],
  },
  chaotic: {
    cite: { rule: "charge.discipline", reason: "hatred" },
    qualities: ["impetuous"],
    effects: [{ when: { hatred: true }, stat: "discipline", value: -2 }],
  },
  largeShields: { qualities: ["shieldWall"] },
};

export function abilitiesOf({ traits }: Profile): Ability[] {
  return traits.map((trait) => TRAIT_ABILITIES[trait]);
}

export function hasQuality(profile: Profile, quality: Quality): boolean {
  return abilitiesOf(profile).some(({ qualities }) => qualities?.includes(quality));
}

export function amountOf(rules: HouseRules, amount: Amount = 1): number {
  return typeof amount === "number" ? amount : rules[amount];
}
