import { Memo } from "../../orders/memo.ts";
import type { Board } from "../../rules/battle/board.ts";
import { waitingFor } from "../../rules/turn/to-do.ts";
import type { SideId } from "../../rules/unit/record.ts";

const awaited = new Memo<Board, readonly SideId[]>();

/** The sides that the step waits for. To learn that one has nothing to do, all its units are asked. */
export function awaitedSides(board: Board): readonly SideId[] {
  return awaited.get(board, [], () => (board.battle.result ? [] : waitingFor(board)));
}
