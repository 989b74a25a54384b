import type { Board } from "../battle/board.ts";
import { notify, type Play } from "../battle/play.ts";
import { unitsWithin } from "../combat/engagement.ts";
import { appear } from "../movement/arrival.ts";
import { inNearestRoom } from "../movement/room.ts";
import { areEnemies, type Unit } from "../unit/unit.ts";

function isClearOfEnemies(board: Board, unit: Unit): boolean {
  const inches = Math.max(board.rules.reserveClearance - 0.01, board.rules.contactGap);
  return !unitsWithin(board, unit, inches).some((other) => areEnemies(unit, other));
}

/** turn.reserves: one that finds no place waits for the next turn. */
export function bringOnReserve(play: Play, unit: Unit): void {
  const { board } = play;
  if (unit.presence !== "reserve" || unit.arrives > board.battle.turn) return;
  const placed = inNearestRoom(board, unit, Infinity, (it) => isClearOfEnemies(board, it));
  if (placed) appear(play, placed, () => notify(play, "turn.reserves", "arrives", unit.id));
}

/** Whether a reserve is due after the last turn. It would keep its side from ever breaking. */
export function strandsReserves(units: readonly Unit[], turnLimit: number): boolean {
  return units.some(({ presence, arrives }) => presence === "reserve" && arrives > turnLimit);
}
