import type { Attack } from "../rules/battle/events.ts";
import type { Board } from "../rules/battle/board.ts";
import { enemiesTouching, faceTouched } from "../rules/combat/engagement.ts";
import { meleeAttacks } from "../rules/combat/melee.ts";
import { expectedHits } from "../rules/odds/attack-odds.ts";
import { failChance } from "../rules/odds/unit-odds.ts";
import { checksMorale, hitsLeft, isBuilding, lineOf, type Unit } from "../rules/unit/unit.ts";

/** How much more a unit counts for when an objective names it. */
const AT_STAKE = 3;

/** What a unit is worth as it stands. One with no points is valued by its Hits. */
export function worth(unit: Unit): number {
  const { points, hits } = unit.profile;
  const value = isBuilding(unit) ? 0 : hitsLeft(unit) * (points ? points / hits : 6);
  return unit.morale === "routed" ? value / 2 : value;
}

/** Whether a side scores by its life or its death. */
export function isAtStake({ battle }: Board, { id }: Unit): boolean {
  return battle.objectives.some(({ unit }) => unit === id);
}

/** The worth that a unit can expect to lose to so many hits, through blood and through morale. */
export function harm(board: Board, unit: Unit, hits: number, pressure: number = 0): number {
  const share = Math.min(1, hits / hitsLeft(unit));
  const value = worth(unit) * (isAtStake(board, unit) ? AT_STAKE : 1);
  if (!checksMorale(unit) || unit.morale === "routed") return share * value;
  const { figures, hits: perFigure } = unit.profile;
  const lost = (unit.lost + hits / perFigure) / figures;
  const shaken = unit.morale === "shaken";
  const strain = pressure + Number(shaken) + Number(hits > 4.5) + Math.min(2, Math.floor(lost * 4));
  const checks = Math.min(1, (0.7 * (hits + unit.wounds)) / perFigure);
  const breaks =
    checks * failChance(board.rules, lineOf(unit).morale - strain, board.rules.dropMargin);
  return value * (share + (1 - share) * breaks * (shaken ? 0.6 : 0.25));
}

export function attackValue(board: Board, attack: Attack): number {
  return harm(board, board.unit(attack.target), expectedHits(board.rules, attack));
}

const PRESSURE = { front: 1, flank: 2, rear: 3 };

/** What a turn of melee gains, less what it costs, for a unit (or its ghost) against an enemy. */
export function meleeValue(board: Board, unit: Unit, enemy: Unit): number {
  const hits = (from: Unit, at: Unit): number =>
    meleeAttacks(board, from, [at]).reduce(
      (sum, attack) => sum + expectedHits(board.rules, attack),
      0,
    );
  // An enemy who is fighting already has fewer figures to spare, and is checking morale anyway.
  const busy = enemiesTouching(board, enemy).some(({ id }) => id !== unit.id);
  const gain = harm(board, enemy, hits(unit, enemy), PRESSURE[faceTouched(enemy, unit)]);
  const loss = harm(board, unit, hits(enemy, unit), PRESSURE[faceTouched(unit, enemy)]);
  return gain - loss * (busy ? 0.6 : 1);
}

/** The item with the highest score above `floor`. */
export function best<Item>(
  items: Iterable<Item>,
  score: (item: Item) => number,
  floor: number = 0,
): Item | undefined {
  let chosen: Item | undefined;
  for (const item of items) {
    const value = score(item);
    if (value > floor) [chosen, floor] = [item, value];
  }
  return chosen;
}
