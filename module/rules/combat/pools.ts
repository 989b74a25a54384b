import { modifiersOf, qualityHolds, type Context } from "../ability/modifiers.ts";
import type { Board } from "../battle/board.ts";
import { total, type DicePool, type Modifier } from "../battle/events.ts";
import { EPSILON } from "../geometry/point.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { DIE_SIZES, parseAttackDice } from "../unit/attack-dice.ts";
import type { Unit } from "../unit/unit.ts";

export interface PoolContext extends Context {
  times?: Modifier[];
  /** Dice that this pool adds, whichever of the attack's pools it is. */
  extra?: Modifier[];
  isLater?: boolean;
}

export function scaled(base: number, times: readonly Modifier[]): number {
  return times.reduce((product, { value }) => product * value, base);
}

function resized(faces: number, steps: number): number {
  const size = DIE_SIZES.indexOf(faces) + Math.round(steps);
  return DIE_SIZES[Math.max(0, Math.min(DIE_SIZES.length - 1, size))];
}

/** Poison is on a weapon, and never on a spell. */
function poisonOf(board: Board, unit: Unit, context: Context): Modifier[] {
  const { during, opponent } = context;
  const isProof =
    opponent && qualityHolds(board, opponent, "poisonproof", { during, opponent: unit });
  return during === "spell" || isProof ? [] : modifiersOf(board, unit, "poison", context);
}

/**
 * attack.dice: the multipliers are combined, and the number of dice is rounded up once.
 * A unit's added dice go only into the first pool of its attack, and never into one multiplied by 0.
 */
export function dicePool(
  board: Board,
  unit: Unit,
  figures: number,
  attack: string,
  context: PoolContext,
): DicePool {
  const times = [...(context.times ?? []), ...modifiersOf(board, unit, "diceTimes", context)];
  const isVoid = times.some(({ value }) => value <= 0);
  const added = context.isLater ? [] : modifiersOf(board, unit, "dice", context);
  const extra = isVoid ? [] : [...(context.extra ?? []), ...added];
  const dice = isVoid ? 0 : Math.max(0, Math.ceil(scaled(figures, times) - EPSILON + total(extra)));
  const sizes = modifiersOf(board, unit, "dieSize", context);
  const die = (parseAttackDice(attack) ?? []).map((faces) => resized(faces, total(sizes)));
  const pool: DicePool = { figures, die, times, extra, dice };
  const poison = poisonOf(board, unit, context);
  if (sizes.length) pool.sizes = sizes;
  if (poison.length) pool.poison = poison;
  return pool;
}

/** attack.hits */
function tableHits(rules: HouseRules, roll: number): number {
  if (roll >= rules.fourHitsFrom) return 4;
  if (roll >= rules.threeHitsFrom) return 3;
  if (roll >= rules.twoHitsFrom) return 2;
  return roll >= rules.oneHitFrom ? 1 : 0;
}

export function hitsFrom(rules: HouseRules, roll: number, poison?: readonly Modifier[]): number {
  const hits = tableHits(rules, roll);
  return hits && poison ? hits + Math.max(0, Math.round(total(poison))) : hits;
}
