import { modifiersOf } from "../ability/modifiers.ts";
import { total } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { scaled } from "../combat/pools.ts";
import { EPSILON } from "../geometry/point.ts";
import { movingSide } from "../turn/steps.ts";
import { changed } from "../unit/changed.ts";
import { flightOf, isAloft, isPresent, lineOf, type Unit } from "../unit/unit.ts";

/** move.forced */
export const FORCED_MARCH = 6;

/** The unit's MV as it now is, whatever its formation. */
export function speedOf(board: Board, unit: Unit): number {
  const own = isAloft(unit) ? flightOf(unit) : lineOf(unit).move;
  const speed = Math.max(0, own + total(modifiersOf(board, unit, "move")));
  let least = scaled(speed, modifiersOf(board, unit, "moveTimes"));
  // hero.joining
  for (const id of unit.heroes) {
    const hero = board.find(id);
    if (hero && isPresent(hero)) least = Math.min(least, speedOf(board, hero));
  }
  return least;
}

/** Its MV in its formation. */
export function paceOf(board: Board, unit: Unit): number {
  const speed = speedOf(board, unit);
  if (unit.formation === "shieldWall") return speed / 2;
  return unit.formation === "pikeBlock" ? speed * board.rules.pikeBlockMove : speed;
}

/** missile.rate */
function hasShotOnTheMove(board: Board, unit: Unit): boolean {
  return unit.thisStep.attacked && movingSide(board.battle) === unit.side;
}

/** move.allowance: all that it may spend in this turn. */
export function allowanceOf(board: Board, unit: Unit): number {
  const pace = paceOf(board, unit);
  if (hasShotOnTheMove(board, unit)) return pace / 2;
  return unit.thisTurn.forcedMarch ? pace + FORCED_MARCH : pace;
}

export function moveLeft(board: Board, unit: Unit): number {
  return unit.thisTurn.halted ? 0 : Math.max(0, allowanceOf(board, unit) - unit.thisTurn.spent);
}

/** The share of its move that the unit has used: what carries over when its MV changes. */
export function shareSpent(board: Board, unit: Unit): number {
  return unit.thisTurn.spent && unit.thisTurn.spent / (paceOf(board, unit) || unit.thisTurn.spent);
}

/** Whether the unit may have used this share of its move. Shooting leaves it only half. */
export function affordsShare(board: Board, unit: Unit, share: number): boolean {
  return share <= (hasShotOnTheMove(board, unit) ? 1 / 2 : 1) + EPSILON;
}

/** The unit after a change of form or height, with that share of its new MV spent. */
export function withShareSpent(board: Board, unit: Unit, share: number): Unit {
  return changed(unit, { thisTurn: { ...unit.thisTurn, spent: share * paceOf(board, unit) } });
}
