import type { Attack, DicePool, Modifier } from "../battle/events.ts";
import { SAVE_DIE, saves } from "../combat/armor.ts";
import { hitsFrom } from "../combat/pools.ts";
import { DEFAULT_RULES, type HouseRules } from "../house-rules/house-rules.ts";
import { parseAttackDice } from "../unit/attack-dice.ts";
import { addChance, meanOf, plusDraws, type Spread } from "./spread.ts";

const MOST_DICE = 1000;

export function woundChance(rules: HouseRules, armor: number | null): number {
  if (armor === null) return 1;
  let failures = 0;
  for (let roll = 1; roll <= SAVE_DIE; roll++) if (!saves(rules, armor, roll)) failures++;
  return failures / SAVE_DIE;
}

function hitSpread(rules: HouseRules, faces: number, poison?: Modifier[]): Spread {
  const spread: Spread = [];
  for (let roll = 1; roll <= faces; roll++) {
    addChance(spread, hitsFrom(rules, roll, poison), 1 / faces);
  }
  return spread;
}

/** The unsaved hits of one die. */
function dieSpread(scored: Spread, wounds: number): Spread {
  const spread: Spread = [];
  let unsaved: Spread = [1];
  for (const chance of scored) {
    unsaved.forEach((share, hits) => addChance(spread, hits, chance * share));
    unsaved = plusDraws(unsaved, [1 - wounds, wounds]);
  }
  return spread;
}

type Pools = readonly Pick<DicePool, "dice" | "die" | "poison">[];

function poolsSpread(rules: HouseRules, pools: Pools, armor: number | null): Spread {
  const wounds = woundChance(rules, armor);
  let spread: Spread = [1];
  for (const { dice, die, poison } of pools) {
    for (const faces of die) {
      spread = plusDraws(spread, dieSpread(hitSpread(rules, faces, poison), wounds), dice);
    }
  }
  return spread;
}

/** The unsaved hits of an attack, from the very pools and armor that its roll will use. */
export function unsavedSpread(rules: HouseRules, { pools, armor, sureHits = 0 }: Attack): Spread {
  const wounds = woundChance(rules, armor?.value ?? null);
  return plusDraws(poolsSpread(rules, pools, armor?.value ?? null), [1 - wounds, wounds], sureHits);
}

export function expectedHits(
  rules: HouseRules,
  { pools, armor, sureHits = 0 }: Pick<Attack, "armor" | "sureHits"> & { pools: Pools },
): number {
  let hits = sureHits;
  for (const { dice, die, poison } of pools) {
    for (const faces of die) hits += dice * meanOf(hitSpread(rules, faces, poison));
  }
  return hits * woundChance(rules, armor?.value ?? null);
}

export interface OddsQuestion {
  /** How many figures roll. */
  dice: number;
  /** As on a roster: `8`, `2d10`, `10+8`. */
  attackDie: string;
  /** The target's AR after modifiers; null where no save is allowed. */
  armor: number | null;
}

/** The exact chances of 0, 1, 2 … unsaved hits. */
export function attackOdds(
  { dice, attackDie, armor }: OddsQuestion,
  rules: HouseRules = DEFAULT_RULES,
): number[] {
  const die = parseAttackDice(String(attackDie));
  if (!die) throw new RangeError(`attackDie must be like 8, d8, 2d10 or 10+8, not "${attackDie}"`);
  if (!Number.isInteger(dice) || dice < 0 || dice > MOST_DICE) {
    throw new RangeError(`dice must be a whole number from 0 to ${MOST_DICE}, not ${dice}`);
  }
  if (armor !== null && !Number.isInteger(armor)) {
    throw new RangeError(`armor must be a whole number, or null for no save, not ${armor}`);
  }
  return poolsSpread(rules, [{ dice, die }], armor);
}
