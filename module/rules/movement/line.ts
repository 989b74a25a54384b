import * as v from "valibot";
import type { Board } from "../battle/board.ts";
import { unitOrder } from "../battle/define-order.ts";
import type { Refusal } from "../battle/events.ts";
import { between, text } from "../battle/order-fields.ts";
import { firstOf, hardRefusal } from "../battle/play.ts";
import { along, compareLengths, distance, dot, heading, type Point } from "../geometry/point.ts";
import { hostOf } from "../hero/company.ts";
import { MOVEMENT_STEPS } from "../turn/steps.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import { move } from "./march-orders.ts";
import { noMoveLeft } from "./moving.ts";
import type { MovePlan } from "./route.ts";

const MOST_IN_LINE = 500;

interface Line {
  unit: string;
  others: readonly string[];
  inches: number;
}

interface LinePlan {
  /** How far the line goes. */
  inches: number;
  /** The foremost first, so that each finds its place empty. */
  moves: MovePlan[];
  /** The unit that keeps the line from going the whole way. */
  slowest?: Unit;
}

/** Why a unit cannot advance with a line. */
export function lineRefusal(board: Board, unit: Unit): Refusal | undefined {
  if (!isPresent(unit)) return hardRefusal(null, "noSuchUnit");
  return firstOf(move.unitObjections(board, unit)) ?? (noMoveLeft(board, unit) || undefined);
}

/** A hero goes with its unit, and needs no place of its own in the line. */
function membersOf(board: Board, { unit, others }: Line): Unit[] {
  const ids = new Set([unit, ...others]);
  const ahead = heading(board.unit(unit).facing);
  return [...ids]
    .map((id) => board.unit(id))
    .filter((it) => !ids.has(hostOf(board, it)?.id ?? ""))
    .sort((a, b) => compareLengths(dot(b, ahead), dot(a, ahead)));
}

function stepAhead(
  unit: Unit,
  inches: number,
): { type: "move"; unit: string; to: Point; upTo: true } {
  return { type: "move", unit: unit.id, to: along(unit, heading(unit.facing), inches), upTo: true };
}

function planEach(board: Board, members: readonly Unit[], inches: number): MovePlan[] {
  const trial = board.fork();
  return members.map((unit) => {
    const plan = move.plan!(trial, stepAhead(unit, inches));
    if (!plan.refusal) trial.put(plan.end);
    return plan;
  });
}

/** Each goes straight ahead, as far as the slowest can. One that meets an enemy holds nobody back. */
export function planLine(board: Board, line: Line): LinePlan {
  const members = membersOf(board, line);
  const moves = planEach(board, members, line.inches);
  if (moves.some(({ refusal }) => refusal)) return { inches: 0, moves };
  const gone = moves.map(({ end, contact }, at) =>
    contact ? line.inches : distance(members[at], end),
  );
  const inches = Math.min(...gone);
  if (inches > line.inches - 0.01) return { inches: line.inches, moves };
  const slowest = members[gone.indexOf(inches)];
  return { inches, moves: planEach(board, members, inches), slowest };
}

export const advanceLine = unitOrder({
  type: "advanceLine",
  fields: { others: v.pipe(v.array(text), v.maxLength(MOST_IN_LINE)), inches: between(0, 10_000) },
  steps: MOVEMENT_STEPS,
  moves: true,
  // A GM overrules one unit at a time.
  *objections(board, order) {
    for (const id of [order.unit, ...order.others]) {
      const unit = board.find(id);
      const refusal = unit ? lineRefusal(board, unit) : hardRefusal(null, "noSuchUnit");
      if (refusal) return yield { ...refusal, hard: true };
    }
    for (const { refusal } of planLine(board, order).moves) {
      if (refusal) yield { ...refusal, hard: true };
    }
  },
  carryOut(play, order) {
    const { board } = play;
    const { inches } = planLine(board, order);
    for (const member of membersOf(board, order)) {
      // A shot or an ambush that met an earlier unit may have changed what this one can do.
      const unit = board.unit(member.id);
      const step = stepAhead(unit, inches);
      if (isPresent(unit) && !firstOf(move.objections(board, step))) move.carryOut(play, step);
    }
  },
  commands: {},
});
