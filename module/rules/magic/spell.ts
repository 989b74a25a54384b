import { blanksOf, choice, decimal, dice, flag, whole, type Values } from "../fields/field.ts";
import { LIMITS, MISSILES } from "../unit/profile.ts";

export const EFFECTS = ["damage", "missileflight", "swamp", "ambush", "pestilence"] as const;
export type Effect = (typeof EFFECTS)[number];

export const TRADITIONS = ["pluma", "hishna", "wizard", "cleric"] as const;
export type Tradition = (typeof TRADITIONS)[number];

export const SPELL_SHAPES = ["circle", "cone", "line", "square"] as const;
export type SpellShape = (typeof SPELL_SHAPES)[number];

const COUNT = { min: 0, max: 99 };

export const SPELL_FIELDS = {
  effect: choice(EFFECTS, "Effect"),
  tradition: choice(TRADITIONS, "Tradition", "wizard"),
  level: whole(1, { min: 1, max: 9 }),
  /** A cone or a line starts at the caster. */
  shape: choice(SPELL_SHAPES, "SpellShape"),
  /**
   * Inches: a circle's radius, a cone's or a line's length, a square's side.
   * For missileflight and ambush it is a number of figures.
   */
  size: decimal(2, LIMITS.range),
  /**
   * What each Hit of the caster adds: inches of size (damage), figures (missileflight, ambush),
   * squares (pestilence), or a turn's growth of the radius, from the second Hit on (swamp).
   */
  perHit: decimal(0, LIMITS.range),
  /** Inches across a line, or across the end of a cone. */
  width: decimal(1, LIMITS.range),
  range: decimal(12, LIMITS.range),
  /** Turns for which the caster must stay still before the spell takes effect. */
  delay: whole(0, COUNT),
  /** Turns that it lasts, counting the one in which it takes effect; 0 for the whole battle. */
  duration: whole(0, COUNT),
  /** Per battle; 0 for no limit. */
  uses: whole(1, COUNT),
  attack: dice("8"),
  saves: { ...flag, blank: true as boolean },
  /** Sets fire to buildings that can burn. */
  fire: flag,
  /** The weapon that missileflight works on. */
  missile: choice(MISSILES, "Missile", "bow"),
};

/** A spell is all data, so that a GM can make a new one on its sheet. */
export interface Spell extends Values<typeof SPELL_FIELDS> {
  id: string;
  name: string;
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

export const BLANK_SPELL: Spell = { id: "", name: "", ...blanksOf(SPELL_FIELDS) };

/** Where a spell is pointed. */
export interface Aim {
  /** One point; for pestilence, the centre of each square in the order laid. */
  points: readonly { x: number; y: number }[];
  /** The friendly unit that missileflight or ambush is cast on. */
  target: string | null;
}
