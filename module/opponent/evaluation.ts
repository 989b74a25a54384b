import { total, type Attack } from "../rules/battle/events.ts";
import type { Board } from "../rules/battle/board.ts";
import { faceTouched } from "../rules/combat/engagement.ts";
import { meleeAttacks } from "../rules/combat/melee.ts";
import { commandModifiers } from "../rules/morale/modifiers.ts";
import { gapToHome } from "../rules/movement/home.ts";
import { expectedHits } from "../rules/odds/attack-odds.ts";
import { failChance } from "../rules/odds/check-odds.ts";
import { checksMorale, hitsLeft, isBuilding, lineOf, type Unit } from "../rules/unit/unit.ts";
import { countWork } from "../rules/work.ts";

/** How much more a unit counts for when an objective names it. */
const AT_STAKE = 3;

/** What a routed unit still counts for, since it may rally. */
const ROUTED_WORTH = 0.4;

/** What a unit is worth as it stands. One with no points is valued by its Hits. */
export function worth(unit: Unit): number {
  const { points, hits } = unit.profile;
  const value = isBuilding(unit) ? 0 : hitsLeft(unit) * (points ? points / hits : 6);
  return unit.morale === "routed" ? value * ROUTED_WORTH : value;
}

/** Whether a side scores by its life or its death. */
export function isAtStake({ battle }: Board, { id }: Unit): boolean {
  return battle.objectives.some(({ unit }) => unit === id);
}

/** morale.triggers: about so many expected hits in a step call for a check. */
const HEAVY = 4.5;

/** The share of its worth that a unit loses by being shaken, and by a rout that it may rally from. */
const SHAKEN = 0.2;
const ROUTED = 0.6;

/** The worth that a unit can expect to lose to so many hits, through blood and through morale. */
export function harm(board: Board, unit: Unit, hits: number, pressure: number = 0): number {
  const { rules } = board;
  const share = Math.min(1, hits / hitsLeft(unit));
  const value = worth(unit) * (isAtStake(board, unit) ? AT_STAKE : 1);
  if (!checksMorale(unit) || unit.morale === "routed") return share * value;
  const { figures, hits: perFigure } = unit.profile;
  const lost = (unit.lost + hits / perFigure) / figures;
  const shaken = unit.morale === "shaken";
  const strain =
    pressure + Number(shaken) + Number(hits > HEAVY) + Math.min(2, Math.floor(lost * 4));
  // Only the turn's first casualty calls for a check, or else heavy hits.
  const needed = unit.thisTurn.tookCasualty ? HEAVY ** 2 / hits : perFigure - unit.wounds;
  const checks = 1 - Math.exp((-1.2 * hits) / needed);
  const morale = lineOf(unit).morale + total(commandModifiers(board, unit)) - strain;
  const drops = failChance(rules, morale, rules.dropMargin);
  const routs = shaken ? drops : failChance(rules, morale, rules.routMargin);
  // A rout that starts within a move of home ends off the table.
  const rout = gapToHome(board, unit) < lineOf(unit).move * rules.routMove ? 1 : ROUTED;
  return value * (share + (1 - share) * checks * (routs * rout + (drops - routs) * SHAKEN));
}

/** The worth that a unit regains by a rally, which leaves a routed one shaken. */
export function rallyValue(unit: Unit): number {
  const regained = unit.morale === "routed" ? (1 - SHAKEN) / ROUTED_WORTH - 1 : SHAKEN;
  return regained * worth(unit);
}

export function attackValue(board: Board, attack: Attack): number {
  countWork("volley");
  return harm(board, board.unit(attack.target), expectedHits(board.rules, attack));
}

const PRESSURE = { front: 0, flank: 1, rear: 2 };

/** The harm of so many hits in melee, from those who strike them. */
export function meleeHarm(
  board: Board,
  unit: Unit,
  hits: number,
  strikers: readonly Unit[],
): number {
  const pressure = Math.max(...strikers.map((it) => PRESSURE[faceTouched(unit, it)]));
  return harm(board, unit, hits, pressure + Number(unit.profile.maztican));
}

/** What one unit (or its ghost) would take from another by a turn of melee. */
export function blowsValue(board: Board, from: Unit, at: Unit): number {
  const attacks = meleeAttacks(board, from, [at]);
  const hits = attacks.reduce((sum, attack) => sum + expectedHits(board.rules, attack), 0);
  return meleeHarm(board, at, hits, [from]);
}

/** What a turn of melee gains, less what it costs, for a unit (or its ghost) against an enemy. */
export function meleeValue(board: Board, unit: Unit, enemy: Unit): number {
  return blowsValue(board, unit, enemy) - blowsValue(board, enemy, unit);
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
