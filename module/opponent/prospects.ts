import type { Board } from "../rules/battle/board.ts";
import { scoresOf, totalOf } from "../rules/objective/score.ts";
import { armyOf, isUnrouted, shareIn } from "../rules/objective/standing.ts";
import { otherSide, type SideId } from "../rules/unit/record.ts";

/** What a win, and a lead in the score at the last turn, count for beside a whole army. */
const WEIGHTS = { victory: 0.3, score: 0.3 };

/** What a shaken unit counts for, beside one in good order. */
const SHAKEN = 0.75;

function strengthOf(board: Board, side: SideId): number {
  const army = armyOf(board, side);
  const unrouted = shareIn(army, (unit) => isUnrouted(board, unit)) ?? 0;
  const steady = shareIn(army, (unit) => unit.morale === "good" && isUnrouted(board, unit)) ?? 0;
  return SHAKEN * unrouted + (1 - SHAKEN) * steady;
}

/** How well a battle stands for a side, in shares of an army. The score tells more as the end nears. */
export function prospectsOf(board: Board, side: SideId): number {
  const { result, turn, turnLimit } = board.battle;
  const enemy = otherSide(side);
  const lead = strengthOf(board, side) - strengthOf(board, enemy);
  if (result)
    return lead + (result.winner ? WEIGHTS.victory * (result.winner === side ? 1 : -1) : 0);
  const scores = scoresOf(board);
  const ahead = totalOf(scores, side) - totalOf(scores, enemy);
  return lead + (WEIGHTS.score * Math.tanh(ahead)) / Math.sqrt(2 + turnLimit - turn);
}
