import type { Board } from "../rules/battle/board.ts";
import { isEngaged } from "../rules/combat/engagement.ts";
import { dot, heading, minus } from "../rules/geometry/point.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { homeFacing } from "../rules/movement/home.ts";
import { isHero, isTroop } from "../rules/unit/profile.ts";
import { isAloft, isPresent, type Unit } from "../rules/unit/unit.ts";
import { hasMark } from "./archery.ts";
import { asideOf, isShooter } from "./deployment.ts";
import { destinationOf } from "./marching.ts";
import type { Traveller } from "./queue.ts";
import { isCutOff } from "./routes.ts";
import type { Tactics } from "./tactics.ts";

/**
 * Those furthest out go first, to make room for the rest: along the line as it is drawn up, and
 * then from home. Heroes follow them all.
 */
function precedence(board: Board, unit: Unit): number {
  if (isHero(unit.profile)) return 1e6;
  if (!board.battle.turn) return -Math.round(Math.abs(asideOf(board, unit)));
  return Math.round(dot(minus(unit, board.table), heading(homeFacing(board, unit))));
}

function isFreeToMarch(board: Board, unit: Unit): boolean {
  if (!isPresent(unit) || !isTroop(unit.profile) || unit.morale !== "good") return false;
  return !unit.inside && !isAloft(unit) && moveLeft(board, unit) > 1 && !isEngaged(board, unit);
}

function travellersAmong(board: Board, units: readonly Unit[], tactics: Tactics): Traveller[] {
  return units.flatMap(({ id }) => {
    const unit = board.unit(id);
    const to = isFreeToMarch(board, unit) && destinationOf(board, unit, tactics.standOff);
    if (!to || !isCutOff(board, unit, to)) return [];
    return isShooter(board, unit) && hasMark(board, unit) ? [] : { unit, to };
  });
}

/** Troops with an open way go first, so that a queue is formed on what they leave. */
export function* orderOfMarch(
  view: () => Board,
  army: readonly Unit[],
  tactics: Tactics,
): Iterable<Unit> {
  const ranks = new Map(army.map((unit) => [unit, precedence(view(), unit)]));
  const units = army.toSorted((a, b) => ranks.get(a)! - ranks.get(b)!);
  const cutOff = tactics.queue ? travellersAmong(view(), units, tactics) : [];
  if (cutOff.length < 2) return yield* units;
  const isAmong = (those: Traveller[], { id }: Unit): boolean =>
    those.some(({ unit }) => unit.id === id);
  const waiting = units.filter((unit) => isAmong(cutOff, unit));
  yield* units.filter((unit) => !isHero(unit.profile) && !waiting.includes(unit));
  const travellers = travellersAmong(view(), waiting, tactics);
  yield* waiting.filter((unit) => !isAmong(travellers, unit));
  if (travellers.length) yield* tactics.queue!.form(view(), travellers, tactics);
  yield* units.filter((unit) => isHero(unit.profile));
}
