import type { Missile } from "../unit/profile.ts";

export const EFFECTS = ["damage", "missileflight", "swamp", "ambush", "pestilence"] as const;
export type Effect = (typeof EFFECTS)[number];

export const TRADITIONS = ["pluma", "hishna", "wizard", "cleric"] as const;
export type Tradition = (typeof TRADITIONS)[number];

export const SPELL_SHAPES = ["circle", "cone", "line", "square"] as const;
export type SpellShape = (typeof SPELL_SHAPES)[number];

/** A spell is all data, so that a GM can make a new one on its sheet. */
export interface Spell {
  id: string;
  name: string;
  effect: Effect;
  tradition: Tradition;
  level: number;
  /** A cone or a line starts at the caster. */
  shape: SpellShape;
  /**
   * Inches: a circle's radius, a cone's or a line's length, a square's side.
   * For missileflight and ambush it is a number of figures.
   */
  size: number;
  /**
   * What each Hit of the caster adds: inches of size (damage), figures (missileflight, ambush),
   * squares (pestilence), or a turn's growth of the radius, from the second Hit on (swamp).
   */
  perHit: number;
  /** Inches across a line, or across the end of a cone. */
  width: number;
  range: number;
  /** Turns for which the caster must stay still before the spell takes effect. */
  delay: number;
  /** Turns that it lasts, counting the one in which it takes effect; 0 for the whole battle. */
  duration: number;
  /** Per battle; 0 for no limit. */
  uses: number;
  attack: string;
  saves: boolean;
  /** Sets fire to buildings that can burn. */
  fire: boolean;
  /** The weapon that missileflight works on. */
  missile: Missile;
}

interface EffectRules {
  /** An `area` has the spell's own shape, and grows with the caster's Hits. */
  aim: "area" | "circle" | "squares" | "friend";
  /** It rolls the spell's AD against those that it covers. */
  attacks?: true;
  /** ambush.conceal: it is cast in secret, in deployment too, and takes figures from the rear. */
  hides?: true;
  /** The fields that it reads, beyond level, range, delay and uses. */
  fields: readonly (keyof Spell)[];
}

const EFFECT_RULES: Record<Effect, EffectRules> = {
  damage: {
    aim: "area",
    attacks: true,
    fields: ["shape", "size", "perHit", "width", "attack", "saves", "fire"],
  },
  missileflight: { aim: "friend", fields: ["size", "perHit", "duration", "missile"] },
  swamp: { aim: "circle", fields: ["size", "perHit", "duration"] },
  ambush: { aim: "friend", hides: true, fields: ["size", "perHit"] },
  pestilence: { aim: "squares", fields: ["size", "perHit", "duration"] },
};

export function effectOf(spell: Spell): EffectRules {
  return EFFECT_RULES[spell.effect];
}

/** The least and the most of a spell's level, and of its delay, duration and uses. */
export const SPELL_LIMITS = { level: { min: 1, max: 9 }, count: { min: 0, max: 99 } } as const;

export const BLANK_SPELL: Spell = {
  id: "",
  name: "",
  effect: "damage",
  tradition: "wizard",
  level: 1,
  shape: "circle",
  size: 2,
  perHit: 0,
  width: 1,
  range: 12,
  delay: 0,
  duration: 0,
  uses: 1,
  attack: "8",
  saves: true,
  fire: false,
  missile: "bow",
};

/** Where a spell is pointed. */
export interface Aim {
  /** One point; for pestilence, the centre of each square in the order laid. */
  points: readonly { x: number; y: number }[];
  /** The friendly unit that missileflight or ambush is cast on. */
  target: string | null;
}
