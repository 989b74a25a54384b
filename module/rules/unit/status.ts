import {
  blanksOf,
  choice,
  decimal,
  flag,
  group,
  list,
  nullable,
  sparse,
  text,
  whole,
  type Values,
} from "../fields/field.ts";
import { isTroop, LIMITS, type Profile } from "./profile.ts";

export const MORALE_STATES = ["good", "shaken", "routed"] as const;
export type MoraleState = (typeof MORALE_STATES)[number];

export const FORMATIONS = [
  "regular",
  "irregular",
  "column",
  "skirmish",
  "shieldWall",
  "pikeBlock",
  "mixedLine",
] as const;
export type Formation = (typeof FORMATIONS)[number];

export const FORMS = ["human", "animal"] as const;
export type Form = (typeof FORMS)[number];

export const ALTITUDES = ["landed", "low", "high"] as const;
export type Altitude = (typeof ALTITUDES)[number];

export const TERRORS = ["cavalry", "magic", "gunpowder"] as const;
export type Terror = (typeof TERRORS)[number];

/** `dice` adds to the number of attack dice, and `diceTimes` multiplies it. */
export const ADJUSTED_STATS = ["dice", "diceTimes", "armor", "morale", "move"] as const;
export type AdjustedStat = (typeof ADJUSTED_STATS)[number];

export const ADJUSTMENT_FIELDS = {
  name: text,
  stat: choice(ADJUSTED_STATS, "AdjustedStat"),
  value: decimal(0, { min: -999, max: 999 }),
  /** Turns left, counting this one; null for a lasting modifier. */
  turns: nullable(whole(1, { min: 1 })),
};

/** A named modifier from the GM's hand. */
export interface Adjustment extends Values<typeof ADJUSTMENT_FIELDS> {}

export const STATUS_FIELDS = {
  formation: choice(FORMATIONS, "Formation"),
  frontage: whole(1, { min: 1 }),
  /** Figures removed. */
  lost: sparse(whole(0, { min: 0, max: LIMITS.figures.max })),
  /** Hits short of removing a figure. */
  wounds: sparse(whole(0, { min: 0, max: LIMITS.hits.max })),
  morale: sparse(choice(MORALE_STATES, "MoraleState")),
  form: sparse(choice(FORMS, "Form")),
  altitude: sparse(choice(ALTITUDES, "Altitude")),
  burning: sparse(flag),
  faced: list(choice(TERRORS, "Terror")),
  adjustments: list(group(ADJUSTMENT_FIELDS)),
};

/** How a unit fares. It is kept on the actor, so it outlasts a battle. */
export interface Status extends Values<typeof STATUS_FIELDS> {}

const BLANK_STATUS: Status = blanksOf(STATUS_FIELDS);

/** The widest frontage, up to `most`, at which figures stand no more than twice as wide as deep. */
export function irregularFrontage(figures: number, most: number): number {
  let frontage = most;
  while (Math.ceil(figures / frontage) * 2 < frontage) frontage--;
  return frontage;
}

/** Unhurt, and drawn up about twice as wide as deep, which suits irregulars too. */
export function freshStatus(profile: Profile): Status {
  const { figures, training } = profile;
  const frontage = irregularFrontage(figures, Math.min(figures, Math.ceil(Math.sqrt(2 * figures))));
  return { ...BLANK_STATUS, formation: isTroop(profile) ? training : "regular", frontage };
}

/** A frontage that nobody chose follows the unit's size. Any other stays, if there are the figures. */
export function followingFrontage(frontage: number, before: Profile, after: Profile): number {
  const isUsual = frontage === freshStatus(before).frontage;
  return isUsual ? freshStatus(after).frontage : Math.min(frontage, after.figures);
}
