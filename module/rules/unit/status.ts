import { isTroop, type Profile } from "./profile.ts";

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

/** A named modifier from the GM's hand. */
export interface Adjustment {
  name: string;
  stat: AdjustedStat;
  value: number;
  /** Turns left, counting this one; null for a lasting modifier. */
  turns: number | null;
}

/** How a unit fares. It is kept on the actor, so it outlasts a battle. */
export interface Status {
  /** Figures removed. */
  lost: number;
  /** Hits short of removing a figure. */
  wounds: number;
  morale: MoraleState;
  formation: Formation;
  frontage: number;
  form: Form;
  altitude: Altitude;
  burning: boolean;
  faced: readonly Terror[];
  adjustments: readonly Adjustment[];
}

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
  return {
    lost: 0,
    wounds: 0,
    morale: "good",
    formation: isTroop(profile) ? training : "regular",
    frontage,
    form: "human",
    altitude: "landed",
    burning: false,
    faced: [],
    adjustments: [],
  };
}
