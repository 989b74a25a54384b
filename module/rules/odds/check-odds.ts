import type { HouseRules } from "../house-rules/house-rules.ts";
import { marginOf, MORALE_DICE } from "../morale/check.ts";
import { plusDraws } from "./spread.ts";

const ONE_DIE = [0, ...new Array<number>(MORALE_DICE.faces).fill(1 / MORALE_DICE.faces)];
export const MORALE_ROLLS = plusDraws([1], ONE_DIE, MORALE_DICE.count);

/** The chance that a check against this ML fails by `margin` or more. */
export function failChance(rules: HouseRules, morale: number, margin: number = 1): number {
  let chance = 0;
  for (let roll = 0; roll < MORALE_ROLLS.length; roll++) {
    if (marginOf(rules, morale, roll) >= margin) chance += MORALE_ROLLS[roll];
  }
  return chance;
}
