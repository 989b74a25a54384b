import { ABILITY_FIELDS, type AbilityEffect } from "../ability/effect.ts";
import { TERRAINS } from "../battle/state.ts";
import { blanksOf, choice, decimal, dice, flag, whole, type Values } from "../fields/field.ts";
import { LIMITS, MISSILES } from "../unit/profile.ts";

export const EFFECTS = [
  "damage",
  "strike",
  "boon",
  "hex",
  "aura",
  "heal",
  "rally",
  "dispel",
  "terrain",
  "missileflight",
  "swamp",
  "ambush",
  "pestilence",
] as const;
export type Effect = (typeof EFFECTS)[number];

export const TRADITIONS = ["pluma", "hishna", "priest", "wizard", "cleric"] as const;

const SPELL_SHAPES = ["circle", "cone", "line", "square"] as const;

const COUNT = { min: 0, max: 99 };

export const SPELL_FIELDS = {
  effect: choice(EFFECTS, "Effect"),
  tradition: choice(TRADITIONS, "Tradition", "wizard"),
  level: whole(1, { min: 1, max: 9 }),
  /** A cone or a line starts at the caster. */
  shape: choice(SPELL_SHAPES, "SpellShape"),
  /**
   * Inches: a circle's radius, a cone's or a line's length, a square's side.
   * For a spell that is cast on a unit it is a number of figures, hits or wounds.
   */
  size: decimal(2, LIMITS.range),
  /**
   * What each Hit of the caster adds: more of its size, squares (pestilence),
   * or a turn's growth of the radius, from the second Hit on (swamp).
   */
  perHit: decimal(0, LIMITS.range),
  /** The most figures, hits or wounds, whatever the caster's Hits; 0 for no limit. */
  most: whole(0, COUNT),
  /** Inches across a line, or across the end of a cone. */
  width: decimal(1, LIMITS.range),
  range: decimal(12, LIMITS.range),
  rangePerHit: decimal(0, LIMITS.range),
  /** Turns for which the caster must stay still before the spell takes effect. */
  delay: whole(0, COUNT),
  /** Turns that it lasts, counting the one in which it takes effect; 0 for the whole battle. */
  duration: whole(0, COUNT),
  /** The faces of a die that is added to the duration; 0 for none. */
  durationDie: whole(0, { min: 0, max: 20 }),
  /** Per battle; 0 for no limit. */
  uses: whole(1, COUNT),
  /** A strike with none gives plain hits. */
  attack: dice("8"),
  saves: { ...flag, blank: true as boolean },
  /** Sets fire to buildings that can burn. */
  fire: flag,
  /** The weapon that missileflight works on. */
  missile: choice(MISSILES, "Missile", "bow"),
  /** What it gives to a unit for its duration. */
  effects: ABILITY_FIELDS.effects,
  /** The gift goes with the unit's next morale or rally check. */
  once: flag,
  /** It can be cast only on a single figure. */
  single: flag,
  /** Whom an aura touches. */
  touches: choice(["friends", "enemies"], "SpellTouches"),
  /** It does nothing to figures with more Hits; 0 for no limit. */
  mostHits: whole(0, COUNT),
  /** The check that a hex calls for, and what it takes from the ML. */
  fear: choice(["no", "dread", "panic"], "SpellFear"),
  penalty: whole(0, { min: 0, max: 20 }),
  terrain: choice(TERRAINS, "Terrain", "rough"),
};

/** A spell is all data, so that a GM can make a new one on its sheet. */
export interface Spell extends Values<typeof SPELL_FIELDS> {
  id: string;
  name: string;
  /** The conditions of a breath, which needs no hero and can be used in melee. */
  innate?: AbilityEffect["when"];
}

interface EffectRules {
  /** An `area` has the spell's own shape, and grows with the caster's Hits. */
  aim: "area" | "circle" | "squares" | "point" | "friend" | "enemy";
  /** It rolls the spell's AD against those that it covers. */
  attacks?: true;
  /** It hurts friends under it as much as enemies. */
  harms?: true;
  /** It takes a number of a unit's figures, and not the whole unit. */
  counts?: true;
  /** Its target makes a rally check. */
  rallies?: true;
  /** It makes a unit shoot better. */
  arms?: true;
  /** ambush.conceal: it is cast in secret, in deployment too, and takes figures from the rear. */
  hides?: true;
  /** The fields that it reads, beyond level, range, delay and uses. */
  fields: readonly (keyof Spell)[];
}

const GIFT = ["effects", "duration", "durationDie"] as const;
const AREA = ["shape", "size", "perHit", "width"] as const;

const EFFECT_RULES: Record<Effect, EffectRules> = {
  damage: {
    aim: "area",
    attacks: true,
    harms: true,
    fields: [...AREA, "attack", "saves", "fire"],
  },
  strike: {
    aim: "enemy",
    attacks: true,
    counts: true,
    fields: ["size", "perHit", "most", "attack", "saves", "fire"],
  },
  boon: { aim: "friend", fields: [...GIFT, "once", "single"] },
  hex: { aim: "enemy", fields: [...GIFT, "mostHits", "fear", "penalty"] },
  aura: { aim: "area", fields: [...AREA, "touches", ...GIFT] },
  heal: { aim: "friend", fields: ["size", "perHit", "most"] },
  rally: { aim: "friend", rallies: true, fields: [] },
  dispel: { aim: "point", fields: [] },
  terrain: { aim: "area", fields: ["terrain", ...AREA, "duration", "durationDie"] },
  missileflight: {
    aim: "friend",
    counts: true,
    arms: true,
    fields: ["size", "perHit", "duration", "missile"],
  },
  swamp: { aim: "circle", fields: ["size", "perHit", "duration"] },
  ambush: { aim: "friend", counts: true, hides: true, fields: ["size", "perHit"] },
  pestilence: { aim: "squares", harms: true, fields: ["size", "perHit", "duration"] },
};

export function effectOf(spell: Spell): EffectRules {
  return EFFECT_RULES[spell.effect];
}

export function callsForCheck(spell: Spell): boolean {
  return spell.fear !== "no" && effectOf(spell).fields.includes("fear");
}

export const BLANK_SPELL: Spell = { id: "", name: "", ...blanksOf(SPELL_FIELDS) };

/** Where a spell is pointed. */
export interface Aim {
  /** One point; for pestilence, the centre of each square in the order laid. */
  points: readonly { x: number; y: number }[];
  /** The unit that it is cast on. */
  target: string | null;
}
