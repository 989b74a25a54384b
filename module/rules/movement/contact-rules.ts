import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { refusal } from "../battle/play.ts";
import { enemiesTouching, faceTouched, unitsWithin } from "../combat/engagement.ts";
import { isOrdinarySkirmisher } from "../formation/formations.ts";
import { areEnemies, type Unit } from "../unit/unit.ts";

/** move.forced and formation.column */
export const KEEP_AWAY = 3;

/** Why a unit, where it is placed, may not be in contact with an enemy. */
export function contactRefusal(unit: Unit, enemy: Unit): Refusal | undefined {
  const at = { other: enemy.id };
  if (unit.morale !== "good") return refusal("morale.shaken", "shakenContact", unit, at);
  if (isOrdinarySkirmisher(unit) && faceTouched(enemy, unit) === "front") {
    return refusal("formation.skirmish", "skirmisherContact", unit, at);
  }
  return undefined;
}

export function tooClose(unit: Unit, enemy: Unit): Refusal {
  const rule = unit.thisTurn.forcedMarch ? "move.forced" : "formation.column";
  return refusal(rule, "keepAway", unit, { other: enemy.id });
}

export function enemyTooClose(board: Board, unit: Unit): Unit | undefined {
  return unitsWithin(board, unit, KEEP_AWAY - 0.01).find((other) => areEnemies(unit, other));
}

/** Why a unit may not go from `start` to `end` on the spot, for the enemies that it would meet. */
export function companyRefusal(
  board: Board,
  start: Unit,
  end: Unit,
  keepsAway: boolean,
): Refusal | undefined {
  const close = keepsAway ? enemyTooClose(board, end) : undefined;
  if (close) return tooClose(end, close);
  const met = enemiesTouching(board, end);
  const known = met.length ? enemiesTouching(board, start) : [];
  return met
    .filter((enemy) => !known.includes(enemy))
    .map((enemy) => contactRefusal(end, enemy))
    .find(Boolean);
}
