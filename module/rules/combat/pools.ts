import { modifiersOf, type Context } from "../ability/modifiers.ts";
import type { Board } from "../battle/board.ts";
import { total, type DicePool, type Modifier } from "../battle/events.ts";
import { EPSILON } from "../geometry/point.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { parseAttackDice } from "../unit/attack-dice.ts";
import type { Unit } from "../unit/unit.ts";

export interface PoolContext extends Context {
  times?: Modifier[];
  isLater?: boolean;
}

export function scaled(base: number, times: readonly Modifier[]): number {
  return times.reduce((product, { value }) => product * value, base);
}

/**
 * attack.dice: the multipliers are combined, and the number of dice is rounded up once.
 * Added dice go only into the first pool of a unit's attack.
 */
export function dicePool(
  board: Board,
  unit: Unit,
  figures: number,
  attack: string,
  context: PoolContext,
): DicePool {
  const times = [...(context.times ?? []), ...modifiersOf(board, unit, "diceTimes", context)];
  const extra = context.isLater ? [] : modifiersOf(board, unit, "dice", context);
  const dice = Math.max(0, Math.ceil(scaled(figures, times) - EPSILON) + total(extra));
  return { figures, die: parseAttackDice(attack) ?? [], times, extra, dice };
}

/** attack.hits */
export function hitsFrom(rules: HouseRules, roll: number): number {
  if (roll >= rules.fourHitsFrom) return 4;
  if (roll >= rules.threeHitsFrom) return 3;
  if (roll >= rules.twoHitsFrom) return 2;
  return roll >= rules.oneHitFrom ? 1 : 0;
}
