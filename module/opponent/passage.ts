import type { Board } from "../rules/battle/board.ts";
import type { Manoeuvre } from "../rules/battle/orders.ts";
import { inflated, overlap, runBefore } from "../rules/geometry/contact.ts";
import { directionTo } from "../rules/geometry/point.ts";
import type { Rect } from "../rules/geometry/rect.ts";
import { moveLeft, paceOf } from "../rules/movement/allowance.ts";
import { partOf, type Leg } from "../rules/movement/leg.ts";
import { changed } from "../rules/unit/changed.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { BLANK_TURN } from "../rules/unit/record.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { MOST_ORDERS } from "./player.ts";
import { courseTo, isCutOff, type Destination } from "./routes.ts";
import { after, halt, stridesFor, type Stage } from "./strides.ts";
import type { Tactics } from "./tactics.ts";

/** How a unit would get past the ground that cuts it off, with no friend in its way. */
export interface Passage {
  unit: Unit;
  /** What it would do in this turn, and in the next. */
  now: Stage[];
  next: Stage[];
  /** The turns that it needs to get past. */
  turns: number;
}

/** The first of the planner's proposals that the rules allow. */
function nextStages(board: Board, unit: Unit, to: Destination, tactics: Tactics): Stage[] {
  for (const proposal of approach(board, unit, to, tactics)) {
    const orders = [proposal || []].flat() as Manoeuvre[];
    const stages = after(board, halt(unit), stridesFor(orders))?.stages;
    if (stages?.length) return stages;
  }
  return [];
}

/** One turn's march, which ends early once the way is open. */
function rehearse(board: Board, unit: Unit, to: Destination, tactics: Tactics): Stage[] {
  const stages: Stage[] = [];
  for (let given = 0; given < MOST_ORDERS; given++) {
    const end = stages.at(-1)?.end ?? unit;
    const goesOn = moveLeft(board, end) >= 1 && isCutOff(board, end, to);
    const more = goesOn ? nextStages(board, end, to, { ...tactics, queue: undefined }) : [];
    if (!more.length) break;
    stages.push(...more);
  }
  return stages;
}

/** `board` is without the friends who will have moved on. */
export function passageOf(board: Board, unit: Unit, to: Destination, tactics: Tactics): Passage {
  const now = rehearse(board, unit, to, tactics);
  const rested = changed(now.at(-1)?.end ?? unit, { thisTurn: BLANK_TURN });
  const next = now.length ? rehearse(board, rested, to, tactics) : [];
  const end = next.at(-1)?.end ?? now.at(-1)?.end ?? unit;
  const left = isCutOff(board, end, to) ? courseTo(board, end, to, false)?.inches : 0;
  const inches = end.thisTurn.spent + (left ?? 2 * board.table.radius);
  return { unit, now, next, turns: Number(next.length > 0) + inches / paceOf(board, unit) };
}

function crosses(leg: Leg, box: Rect): boolean {
  const { from, to, wheel, inches } = leg;
  if (overlap(footprint(to), box)) return true;
  if (wheel) return overlap(footprint(partOf(leg, 0.5).to), box);
  return inches > 0 && runBefore(footprint(from), directionTo(from, to), box) < inches;
}

/** Whether a unit stands within so many inches of the ground that a passage has yet to cover. */
export function standsIn({ now, next }: Passage, unit: Unit, inches: number = 0): boolean {
  const box = inflated(footprint(unit), inches);
  return [...now, ...next].some(({ legs }) => legs.some((leg) => crosses(leg, box)));
}
