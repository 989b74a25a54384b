import {
  blanksOf,
  choice,
  decimal,
  dice,
  flag,
  group,
  list,
  nullable,
  text,
  type Values,
} from "../fields/field.ts";

export const ACTIVITIES = ["melee", "missile", "spell"] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const LIGHTS = ["day", "night"] as const;
export type Light = (typeof LIGHTS)[number];

/** All that is given must hold for the ability's owner; of a list, any one member. */
const WHEN_FIELDS = {
  during: list(choice(ACTIVITIES, "Activity")),
  charging: flag,
  /** Peoples, parted by commas. */
  against: text,
  terrain: list(text),
  light: nullable(choice(LIGHTS, "Light")),
  /** The opponent uses neither a spell nor a magical weapon. */
  mundane: flag,
};

/** The numbers that an ability can change, for its owner or for its opponent. */
export const CONTESTED_STATS = ["dice", "diceTimes", "dieSize", "armor", "morale"] as const;

/**
 * A `terrainCost` replaces the terrain's own, and opens one that is impassable. A `landCost` is
 * the least that an inch costs off wet ground. `awe`, `horror` and `breath` are ranges in inches,
 * `regenerate` is hits a turn, and `poison` is hits a die.
 */
const OWN_STATS = [
  "move",
  "moveTimes",
  "fly",
  "commandTimes",
  "terrainCost",
  "landCost",
  "discipline",
  "awe",
  "horror",
  "regenerate",
  "poison",
  "breath",
] as const;

export const FEARS = ["awe", "horror"] as const satisfies (typeof OWN_STATS)[number][];

/** What a unit is or is not; its value is not read. */
export const QUALITIES = [
  "magical",
  "poisonproof",
  "fearless",
  "mounted",
  "neverCharges",
  "impetuous",
  "shieldWall",
] as const;
export type Quality = (typeof QUALITIES)[number];

export const STATS = [...CONTESTED_STATS, ...OWN_STATS, ...QUALITIES] as const;
export type Stat = (typeof STATS)[number];

const EFFECT_FIELDS = {
  when: group(WHEN_FIELDS),
  stat: choice(STATS, "AbilityStat", "morale"),
  value: decimal(1, { min: -99, max: 99 }),
  onOpponent: flag,
  /** A breath's AD. */
  attack: dice(),
};

/** One thing that an ability does, as it is stored. */
export interface AbilityEffect extends Values<typeof EFFECT_FIELDS> {}

const BLANK_EFFECT: AbilityEffect = blanksOf(EFFECT_FIELDS);

/** A whole effect from the parts that are not blank. */
export function newEffect({
  when,
  ...rest
}: Partial<Omit<AbilityEffect, "when">> & {
  when?: Partial<AbilityEffect["when"]>;
}): AbilityEffect {
  return { ...BLANK_EFFECT, ...rest, when: { ...BLANK_EFFECT.when, ...when } };
}

export const ABILITY_FIELDS = {
  effects: list(group(EFFECT_FIELDS)),
  /** Multiplies a figure's points. */
  price: decimal(1, { min: 0.1, max: 10 }),
  /** Other words that rosters and stat blocks have for it, parted by commas. */
  aliases: text,
};

/** An ability item is all data, so that a GM can make a new one on its sheet. */
export interface AbilityItem extends Values<typeof ABILITY_FIELDS> {
  id: string;
  name: string;
}

export const BLANK_ABILITY: AbilityItem = { id: "", name: "", ...blanksOf(ABILITY_FIELDS) };
