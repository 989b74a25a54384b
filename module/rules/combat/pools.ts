import { total, type DicePool, type Modifier } from "../battle/events.ts";
import { EPSILON } from "../geometry/point.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { adjustmentsOf } from "../unit/adjustments.ts";
import { parseAttackDice } from "../unit/attack-dice.ts";
import type { Unit } from "../unit/unit.ts";

/** attack.dice: the multipliers are combined, and the number of dice is rounded up once. */
export function dicePool(
  figures: number,
  attack: string,
  times: Modifier[] = [],
  extra: Modifier[] = [],
): DicePool {
  const scaled = times.reduce((count, { value }) => count * value, figures);
  const dice = Math.max(0, Math.ceil(scaled - EPSILON) + total(extra));
  return { figures, die: parseAttackDice(attack) ?? [], times, extra, dice };
}

/** A pool with the GM's modifiers. Added dice go only into the first pool of a unit's attack. */
export function unitPool(
  unit: Unit,
  figures: number,
  attack: string,
  times: Modifier[],
  isFirst: boolean,
): DicePool {
  const extra = isFirst ? adjustmentsOf(unit, "dice") : [];
  return dicePool(figures, attack, [...times, ...adjustmentsOf(unit, "diceTimes")], extra);
}

/** attack.hits */
export function hitsFrom(rules: HouseRules, roll: number): number {
  if (roll >= rules.fourHitsFrom) return 4;
  if (roll >= rules.threeHitsFrom) return 3;
  if (roll >= rules.twoHitsFrom) return 2;
  return roll >= rules.oneHitFrom ? 1 : 0;
}
