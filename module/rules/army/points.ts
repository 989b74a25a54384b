import { abilitiesOf, amountOf } from "../ability/ability.ts";
import { MISSILE_RULES } from "../ability/weapons.ts";
import { SAVE_DIE, saves } from "../combat/armor.ts";
import { hitsFrom } from "../combat/pools.ts";
import { canTakeAnimalForm } from "../knight/forms.ts";
import { DEFAULT_RULES, type HouseRules } from "../house-rules/house-rules.ts";
import { parseAttackDice } from "../unit/attack-dice.ts";
import { BLANK_LINE, isHero, LIMITS, type Profile, type RosterLine } from "../unit/profile.ts";
import type { Working } from "./conversion.ts";

/** The mean of something over all the faces of a die. */
function meanOver(faces: number, valueOf: (roll: number) => number): number {
  let sum = 0;
  for (let roll = 1; roll <= faces; roll++) sum += valueOf(roll);
  return sum / faces;
}

/** A roster prices thousands of rows that share a few dice. */
const means = new WeakMap<HouseRules, Map<string, number>>();

function meanHits(attack: string, rules: HouseRules): number {
  const known = means.get(rules) ?? means.set(rules, new Map()).get(rules)!;
  if (!known.has(attack)) {
    const mean = (faces: number): number => meanOver(faces, (roll) => hitsFrom(rules, roll));
    known.set(
      attack,
      (parseAttackDice(attack) ?? []).reduce((sum, die) => sum + mean(die), 0),
    );
  }
  return known.get(attack)!;
}

/** Armor that always saves is priced as if one face failed. */
function unsavedShare(armor: number, rules: HouseRules): number {
  return meanOver(SAVE_DIE, (roll) => (saves(rules, armor, roll) ? 0 : 1)) || 1 / SAVE_DIE;
}

interface Worth {
  offence: number;
  toughness: number;
  factor: number;
  points: number;
}

/** A flier strikes at half dice, so its speed is worth less. */
const FLIGHT_SHARE = 0.5;

/** Few checks fail at this ML, so more adds nothing. */
const MOST_MORALE = 16;

/** Morale and drill, neither of which a hero needs. */
function troopFactor({ morale }: RosterLine, { training }: Profile, rules: HouseRules): number {
  const steps = Math.min(morale, MOST_MORALE) - BLANK_LINE.morale;
  const drill = training === "irregular" ? rules.pointsIrregular : 1;
  return (1 + rules.pointsPerMorale) ** steps * drill;
}

function worthOf(line: RosterLine, profile: Profile, rules: HouseRules): Worth {
  const melee =
    (meanHits(line.attack, rules) + meanHits(line.chargeAttack || line.attack, rules)) / 2;
  const shots = (MISSILE_RULES[line.missile].shots ?? 1) / (1 + line.reload);
  const offence =
    melee + meanHits(line.missileAttack, rules) * shots * line.range.long * rules.pointsPerRange;
  const toughness = profile.hits / unsavedShare(line.armor, rules);
  const factor =
    (isHero(profile) ? 1 : troopFactor(line, profile, rules)) *
    (1 + (Math.max(line.move, line.fly * FLIGHT_SHARE) - BLANK_LINE.move) * rules.pointsPerMove) *
    abilitiesOf(profile).reduce((product, { price }) => product * amountOf(rules, price), 1);
  const strength = offence ** rules.pointsExponent * toughness ** rules.pointsToughExponent;
  return { offence, toughness, factor, points: rules.pointsScale * strength * factor };
}

/** A figure's worth before rounding, command and spells. A knight has that of the better form. */
export function bestWorth(profile: Profile, rules: HouseRules): Worth {
  const forms = canTakeAnimalForm(profile) ? [profile.line, profile.animal!] : [profile.line];
  return forms.map((line) => worthOf(line, profile, rules)).sort((a, b) => b.points - a.points)[0];
}

/** A whole point is too coarse a step for a cheap figure. */
function rounded(points: number): number {
  return points < 10 ? Math.round(points * 4) / 4 : Math.round(points);
}

/** army.conversion: a figure's points, with the numbers that went into them. */
export function pointsWorking(profile: Profile, rules: HouseRules = DEFAULT_RULES): Working {
  const best = bestWorth(profile, rules);
  const levels = profile.spells.reduce((sum, spell) => sum + spell.level, 0);
  const command =
    isHero(profile) && profile.command
      ? profile.command * rules.pointsPerCommand + profile.charisma * rules.pointsPerCharisma
      : 0;
  const extra = command + levels * rules.pointsPerSpellLevel;
  const total = Math.max(1, Math.min(LIMITS.points.max, rounded(best.points + extra)));
  const shown = (value: number): number => Math.round(value * 100) / 100;
  const values = {
    scale: rules.pointsScale,
    offence: shown(best.offence),
    toughness: shown(best.toughness),
    exponent: rules.pointsExponent,
    toughExponent: rules.pointsToughExponent,
    factor: shown(best.factor),
    extra: shown(extra),
  };
  return { step: "points", origin: "house", values, result: total };
}

/** What one figure costs: a knight is priced by the better form, and a building is free. */
export function pointsOf(profile: Profile, rules: HouseRules = DEFAULT_RULES): number {
  return profile.kind === "building" ? 0 : pointsWorking(profile, rules).result;
}
