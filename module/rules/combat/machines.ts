import type { Board } from "../battle/board.ts";
import type { Refusal } from "../battle/events.ts";
import { hardRefusal, refusal } from "../battle/play.ts";
import { lineOf, standing, type Unit } from "../unit/unit.ts";

/** machine.crews: each wound is one of the crew. */
function crewLeft(unit: Unit): number {
  const { crew } = lineOf(unit);
  return crew * standing(unit) - Math.min(crew, unit.wounds);
}

/** machine.crews: the wounded machine, which is the last, falls silent with its last hand. */
export function mannedFigures(unit: Unit): number {
  const { crew } = lineOf(unit);
  return crew ? Math.ceil(crewLeft(unit) / crew) : standing(unit);
}

/** machine.crews: the turn in which a unit that shoots now is loaded again; 0 if it never waits. */
export function loadedAgain({ battle }: Board, unit: Unit): number {
  const { crew, reload } = lineOf(unit);
  const isShortHanded = crew > 0 && 2 * crewLeft(unit) <= crew * standing(unit);
  const wait = reload + (isShortHanded ? 1 : 0);
  return wait && battle.turn + wait + 1;
}

export function* machineObjections({ battle }: Board, unit: Unit): Iterable<Refusal> {
  if (!mannedFigures(unit)) yield hardRefusal("machine.crews", "noCrew", unit);
  if (unit.loaded > battle.turn) {
    yield refusal("machine.crews", "reloading", unit, { values: { turn: unit.loaded } });
  }
  if (lineOf(unit).crew && unit.thisTurn.moved) {
    yield refusal("machine.crews", "machineMoved", unit);
  }
}
