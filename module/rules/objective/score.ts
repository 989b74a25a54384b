import type { Board } from "../battle/board.ts";
import type { Objective, Scored } from "../battle/state.ts";
import { captivesOf } from "../combat/captives.ts";
import { EPSILON } from "../geometry/point.ts";
import { otherSide, type SideId } from "../unit/record.ts";
import { objectivesOf, sidesOf, type ObjectiveKind } from "./objective.ts";
import { armyOf, harmTo, hasLeftBy, holderOf, isSafe, shareIn } from "./standing.ts";

/** How many times a side has earned an objective's score and, for a share, the percentage so far. */
type Progress = Pick<Scored, "times" | "percent">;

function once(isMet: boolean): Progress {
  return { times: Number(isMet) };
}

function toward({ share }: Objective, reached: number): Progress {
  const percent = Math.floor(100 * reached + EPSILON);
  return { times: Number(percent >= share), percent };
}

/** A unit that is missing from a side's view is hidden, and so is not lost. */
function isLost(board: Board, id: string): boolean {
  const unit = board.find(id);
  return !!unit && !isSafe(board, unit);
}

/** turn.objectives */
const PROGRESS: Record<ObjectiveKind, (board: Board, it: Objective, side: SideId) => Progress> = {
  hold(board, objective, side) {
    const ground = board.ground.find(({ id }) => id === objective.ground);
    return once(!!ground && holderOf(board, ground) === side);
  },
  leave(board, objective, side) {
    const army = armyOf(board, side);
    const gone = army.filter((unit) => hasLeftBy(board, unit, objective.edge!));
    if (objective.unit) return once(gone.some(({ id }) => id === objective.unit));
    return toward(objective, shareIn(army, (unit) => gone.includes(unit)) ?? 0);
  },
  keep: (board, { unit }) => once(!isLost(board, unit)),
  kill: (board, { unit }) => once(isLost(board, unit)),
  break: (board, objective, side) => toward(objective, harmTo(board, otherSide(side))),
  captives: (board, _, side) => ({
    times: armyOf(board, side).reduce((sum, unit) => sum + captivesOf(unit), 0),
  }),
};

/** Each objective as it stands, once for each side that plays for it. */
export function scoresOf(board: Board): Scored[] {
  return objectivesOf(board.battle).flatMap((objective, place) => {
    const { kind, unit, ground } = objective;
    const name = (board.find(unit) ?? board.ground.find(({ id }) => id === ground))?.name ?? "";
    return sidesOf(objective).map((side) => {
      return { objective, place, name, side, ...PROGRESS[kind](board, objective, side) };
    });
  });
}

export function totalOf(scores: readonly Scored[], side: SideId): number {
  return scores.reduce(
    (sum, it) => sum + (it.side === side ? it.times * it.objective.score : 0),
    0,
  );
}
