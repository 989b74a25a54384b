import type { BattleEvent } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { otherSide, type SideId } from "../unit/record.ts";
import { effectOf } from "./spell.ts";

/** Whether a side has the means to lay an ambush. Unlike a laid one, that is no secret. */
export function couldAmbush(board: Board, side: SideId): boolean {
  return board
    .units()
    .some(
      (unit) => unit.side === side && unit.profile.spells.some((spell) => effectOf(spell).hides),
    );
}

/** Whether an order showed where an ambush is, or by crossing ground, where one is not. */
export function scouts(board: Board, events: readonly BattleEvent[]): boolean {
  return events.some((event) => {
    if (event.type === "notice") return event.notice === "discovered";
    if (event.type !== "move" || !board.battle.turn) return false;
    const { side } = board.unit(event.unit);
    return side !== null && couldAmbush(board, otherSide(side));
  });
}
