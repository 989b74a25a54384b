import { batterObjections, igniteObjections } from "../building/assault.ts";
import { entryObjections } from "../building/garrison.ts";
import { chargeReach, chargeTargetObjections } from "../charge/charge-path.ts";
import { longestRange } from "../combat/missile.ts";
import { shotObjections } from "../combat/shooting.ts";
import { compareLengths, distance } from "../geometry/point.ts";
import { passByObjections } from "../movement/flying.ts";
import { footprint } from "../unit/footprint.ts";
import { areFriends, type Unit } from "../unit/unit.ts";
import type { Field } from "./field.ts";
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

function reachFor(field: Field, unit: Unit, type: TargetedOrder): number {
  if (type === "shoot") return longestRange(unit);
  if (type === "enter" && !field.battle.turn) return Infinity;
  return field.rules.contactGap + (type === "declareCharge" ? chargeReach(field, unit) : 0);
}

/** One at a time, since the first is often all that is asked for. */
export function* legalTargets(field: Field, unit: Unit, type: TargetedOrder): Iterable<Unit> {
  const near = field.near(footprint(unit), reachFor(field, unit, type));
  const others = near.filter((target) => !areFriends(unit, target));
  // The nearest is the likeliest to be legal.
  others.sort((a, b) => compareLengths(distance(unit, a), distance(unit, b)));
  for (const target of others) {
    if (!firstOf(OBJECTIONS[type](field, unit, target))) yield target;
  }
}

export function hasTarget(field: Field, unit: Unit, type: TargetedOrder): boolean {
  return firstOf(legalTargets(field, unit, type)) !== undefined;
}
