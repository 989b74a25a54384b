import { modifiersOf, qualityHolds } from "../ability/modifiers.ts";
import type { Board } from "../battle/board.ts";
import { rating } from "../battle/events.ts";
import { notify, type Play } from "../battle/play.ts";
import { isEngaged } from "../combat/engagement.ts";
import { passesGate } from "../morale/check.ts";
import { checksMorale, isPresent, lineOf, type Unit } from "../unit/unit.ts";

export function isChaotic(board: Board, unit: Unit): boolean {
  return qualityHolds(board, unit, "impetuous");
}

export function checksDiscipline(unit: Unit): boolean {
  if (!checksMorale(unit) || !isPresent(unit) || unit.morale !== "good") return false;
  return !unit.thisStep.tried.includes("discipline");
}

/** charge.discipline: a check against the roster's ML, with none of the morale modifiers. */
export function keepsDiscipline(play: Play, unit: Unit, hatred: boolean): boolean {
  const modifiers = modifiersOf(play.board, unit, "discipline", { hatred });
  return passesGate(play, unit.id, "discipline", rating(lineOf(unit).morale, modifiers));
}

/** charge.discipline: chaotic units whose opponent has left the melee may run after it. */
export function temptPursuit(play: Play, opponents: readonly Unit[], quarry: string): void {
  const { board } = play;
  if (!isPresent(board.unit(quarry))) return;
  for (const { id } of opponents) {
    const unit = board.unit(id);
    if (!isChaotic(board, unit) || !checksDiscipline(unit) || unit.inside) continue;
    if (isEngaged(board, unit) || keepsDiscipline(play, unit, false)) continue;
    board.update(id, { pursues: quarry });
    notify(play, "charge.discipline", "willPursue", id, { other: quarry });
  }
}
