import { abilitiesOf, amountOf } from "../ability/ability.ts";
import { MISSILE_RULES, WEAPON_RULES } from "../ability/weapons.ts";
import { SAVE_DIE } from "../combat/armor.ts";
import { canTakeAnimalForm } from "../knight/forms.ts";
import { DEFAULT_RULES, type HouseRules } from "../house-rules/house-rules.ts";
import { expectedHits, woundChance } from "../odds/attack-odds.ts";
import { failChance } from "../odds/check-odds.ts";
import { parseAttackDice } from "../unit/attack-dice.ts";
import { BLANK_LINE, isHero, LIMITS, type Profile, type RosterLine } from "../unit/profile.ts";
import { checksMorale } from "../unit/unit.ts";
import type { Working } from "./conversion.ts";

/** A roster prices thousands of rows that share a few dice. */
const means = new WeakMap<HouseRules, Map<string, number>>();

function meanHits(attack: string, rules: HouseRules): number {
  const known = means.get(rules) ?? means.set(rules, new Map()).get(rules)!;
  if (!known.has(attack)) {
    const pools = [{ dice: 1, die: parseAttackDice(attack) ?? [] }];
    known.set(attack, expectedHits(rules, { pools, armor: null }));
  }
  return known.get(attack)!;
}

/** Armor that always saves is priced as if one face failed. */
function unsavedShare(armor: number, rules: HouseRules): number {
  return woundChance(rules, armor) || 1 / SAVE_DIE;
}

interface Worth {
  melee: number;
  shooting: number;
  factor: number;
  points: number;
}

/** A flier strikes at half dice, so its speed is worth less. */
const FLIGHT_SHARE = 0.5;

/** Of melee and shooting, the lesser counts for this much. */
const SECOND_SHARE = 0.5;

/** What each shot after a turn's first counts for. */
const LATER_SHOT = 0.75;

/** The share of its melees that a figure fights with its charge die. */
const CHARGE_SHARE = 0.1;

function meleeHits(line: RosterLine, rules: HouseRules): number {
  const charging = meanHits(line.chargeAttack || line.attack, rules);
  return meanHits(line.attack, rules) * (1 - CHARGE_SHARE) + charging * CHARGE_SHARE;
}

/** firearm.rules: what one figure's burst barrels cost its own side in a shot. */
function meanBursts(line: RosterLine, rules: HouseRules): number {
  if (!MISSILE_RULES[line.missile].firearm) return 0;
  const dice = parseAttackDice(line.missileAttack) ?? [];
  return dice.reduce((sum, faces) => sum + rules.burstHits / faces, 0);
}

/** The hits of a turn's shooting, times the mean of the three ranges. */
function firepower(line: RosterLine, rules: HouseRules): number {
  const hits = meanHits(line.missileAttack, rules) - meanBursts(line, rules) * rules.pointsPerBurst;
  const { shots = 1 } = MISSILE_RULES[line.missile];
  const rate = (1 + (shots - 1) * LATER_SHOT) / (1 + line.reload);
  const { short, medium, long } = line.range;
  return Math.max(0, hits) * rate * ((short + medium + long) / 3);
}

function worthOf(line: RosterLine, profile: Profile, rules: HouseRules): Worth {
  const toughness = profile.hits / unsavedShare(line.armor, rules);
  const nerve = checksMorale({ profile })
    ? 1 - failChance(rules, line.morale, rules.dropMargin)
    : 1;
  const isDrilled = !isHero(profile) && profile.training === "regular";
  const drill = isDrilled || isHero(profile) ? 1 : rules.pointsIrregular;
  const ranks = isDrilled ? amountOf(rules, WEAPON_RULES[line.weapon].ranks) : 1;
  const melee =
    meleeHits(line, rules) ** rules.pointsExponent *
    toughness ** rules.pointsToughExponent *
    nerve ** rules.pointsNerveExponent *
    (1 + (ranks - 1) * rules.pointsPerRank);
  // Maztican irregulars cannot skirmish, and stand so deep that few of them shoot.
  const inFront = profile.maztican ? drill : 1;
  // Shooters stand off, so staying power tells less.
  const shooting =
    firepower(line, rules) * rules.pointsPerRange * Math.sqrt(toughness * nerve) * inFront;
  const morale = (1 + rules.pointsPerMorale) ** (line.morale - BLANK_LINE.morale);
  const factor =
    (isHero(profile) ? rules.pointsHero : drill * morale) *
    (1 + (Math.max(line.move, line.fly * FLIGHT_SHARE) - BLANK_LINE.move) * rules.pointsPerMove) *
    abilitiesOf(profile).reduce((product, { price }) => product * amountOf(rules, price), 1);
  const strength = Math.max(melee, shooting) + Math.min(melee, shooting) * SECOND_SHARE;
  return { melee, shooting, factor, points: rules.pointsScale * strength * factor };
}

/** A knight has the worth of the better form. */
function bestWorth(profile: Profile, rules: HouseRules): Worth {
  const forms = canTakeAnimalForm(profile) ? [profile.line, profile.animal!] : [profile.line];
  return forms.map((line) => worthOf(line, profile, rules)).sort((a, b) => b.points - a.points)[0];
}

function commandAndSpells(profile: Profile, rules: HouseRules): number {
  const levels = profile.spells.reduce((sum, spell) => sum + spell.level, 0);
  const command =
    isHero(profile) && profile.command
      ? profile.command * rules.pointsPerCommand + profile.charisma * rules.pointsPerCharisma
      : 0;
  return command + levels * rules.pointsPerSpellLevel;
}

/** A figure's points before rounding. */
export function exactPoints(profile: Profile, rules: HouseRules): number {
  return bestWorth(profile, rules).points + commandAndSpells(profile, rules);
}

/** A whole point is too coarse a step for a cheap figure. */
function rounded(points: number): number {
  return points < 10 ? Math.round(points * 10) / 10 : Math.round(points);
}

/** army.conversion: a figure's points, with the numbers that went into them. */
export function pointsWorking(profile: Profile, rules: HouseRules = DEFAULT_RULES): Working {
  const best = bestWorth(profile, rules);
  const extra = commandAndSpells(profile, rules);
  const total = Math.max(1, Math.min(LIMITS.points.max, rounded(best.points + extra)));
  const shown = (value: number): number => Math.round(value * 100) / 100;
  const values = {
    scale: rules.pointsScale,
    melee: shown(best.melee),
    shooting: shown(best.shooting),
    factor: shown(best.factor),
    extra: shown(extra),
  };
  return { step: "points", origin: "house", values, result: total };
}

/** What one figure costs: a knight is priced by the better form, and a building is free. */
export function pointsOf(profile: Profile, rules: HouseRules = DEFAULT_RULES): number {
  return profile.kind === "building" ? 0 : pointsWorking(profile, rules).result;
}
