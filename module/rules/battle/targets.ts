import { batterObjections, igniteObjections } from "../building/assault.ts";
import { entryObjections } from "../building/garrison.ts";
import { chargeReach, chargeTargetObjections } from "../charge/charge-path.ts";
import { longestRange } from "../combat/missile.ts";
import { shotObjections } from "../combat/shooting.ts";
import { compareLengths, distance } from "../geometry/point.ts";
import { passByObjections } from "../movement/flying.ts";
import { footprint } from "../unit/footprint.ts";
import { areFriends, type Unit } from "../unit/unit.ts";
import type { Board } from "./board.ts";
import { firstOf } from "./play.ts";

const OBJECTIONS = {
  shoot: shotObjections,
  declareCharge: chargeTargetObjections,
  passBy: passByObjections,
  batter: batterObjections,
  ignite: igniteObjections,
  enter: entryObjections,
};

export type TargetedOrder = keyof typeof OBJECTIONS;

function reachFor(board: Board, unit: Unit, type: TargetedOrder): number {
  if (type === "shoot") return longestRange(unit);
  if (type === "enter" && !board.battle.turn) return Infinity;
  return board.rules.contactGap + (type === "declareCharge" ? chargeReach(board, unit) : 0);
}

/** One at a time, since the first is often all that is asked for. */
export function* legalTargets(board: Board, unit: Unit, type: TargetedOrder): Iterable<Unit> {
  const near = board.near(footprint(unit), reachFor(board, unit, type));
  const others = near.filter((target) => !areFriends(unit, target));
  // The nearest is the likeliest to be legal.
  others.sort((a, b) => compareLengths(distance(unit, a), distance(unit, b)));
  for (const target of others) {
    if (!firstOf(OBJECTIONS[type](board, unit, target))) yield target;
  }
}

export function hasTarget(board: Board, unit: Unit, type: TargetedOrder): boolean {
  return firstOf(legalTargets(board, unit, type)) !== undefined;
}
