import type { MoveEvent, Toll } from "../battle/events.ts";
import {
  along,
  bearing,
  distance,
  heading,
  normalFacing,
  turnedAbout,
  type Point,
} from "../geometry/point.ts";
import type { Placement } from "../geometry/rect.ts";
import type { RuleId } from "../rule-ids.ts";
import { changed } from "../unit/changed.ts";
import type { Unit } from "../unit/unit.ts";

/** Inches between the places at which a path is looked at. Less than any base is deep. */
export const STRIDE = 0.25;

export const MOVE_RULES: Record<MoveEvent["how"], RuleId> = {
  deploy: "turn.steps",
  advance: "move.allowance",
  squareUp: "move.allowance",
  closeUp: "unit.footprint",
  wheel: "move.turning",
  turn: "move.turning",
  face: "move.turning",
  reform: "move.turning",
  marchRear: "move.rear",
  forcedMarch: "move.forced",
  withdraw: "move.disengage",
  flee: "move.disengage",
  charge: "charge.move",
  pursue: "charge.discipline",
  fallBack: "morale.failure",
  rout: "morale.rout",
  horror: "fear.horror",
  enter: "building.hits",
  leave: "building.hits",
};

/** One piece of a move: a straight run, a wheel, or a change on the spot. */
export interface Leg {
  how: MoveEvent["how"];
  from: Unit;
  to: Unit;
  /** What the unit travels; in a wheel, its outer figure. 0 for a change on the spot. */
  inches: number;
  cost: number;
  tolls?: Toll[];
  wheel?: { pivot: Point; degrees: number };
}

export function placementOf({ x, y, facing }: Placement): Placement {
  return { x, y, facing };
}

export function placedAt(unit: Unit, { x, y }: Point, facing: number): Unit {
  const placed = changed(unit);
  placed.x = x;
  placed.y = y;
  placed.facing = normalFacing(facing);
  return placed;
}

export function movedBy(unit: Unit, direction: Point, inches: number): Unit {
  return placedAt(unit, along(unit, direction, inches), unit.facing);
}

export function turnedTo(unit: Unit, facing: number): Unit {
  return placedAt(unit, unit, facing);
}

export function wheeled(unit: Unit, pivot: Point, degrees: number): Unit {
  return placedAt(unit, turnedAbout(unit, pivot, degrees), unit.facing + degrees);
}

/** A straight move, or a change on the spot, that costs the unit nothing. */
export function freeLeg(how: Leg["how"], from: Unit, to: Unit): Leg {
  return { how, from, to, inches: distance(from, to), cost: 0 };
}

/** The first part of a leg; `share` is from 0 to 1. */
export function partOf(leg: Leg, share: number): Leg {
  if (share >= 1) return leg;
  const { how, from, to } = leg;
  const wheel = leg.wheel && { pivot: leg.wheel.pivot, degrees: leg.wheel.degrees * share };
  const end = wheel
    ? wheeled(from, wheel.pivot, wheel.degrees)
    : movedBy(from, heading(bearing(from, to)), distance(from, to) * share);
  return { how, from, to: end, inches: leg.inches * share, cost: leg.cost * share, wheel };
}

/** What each terrain adds to the cost of these legs. */
export function tollsAlong(legs: readonly Leg[]): Toll[] {
  const sums = new Map<string, Toll>();
  for (const toll of legs.flatMap(({ tolls = [] }) => tolls)) {
    const key = toll.name || toll.terrain;
    sums.set(key, { ...toll, cost: toll.cost + (sums.get(key)?.cost ?? 0) });
  }
  return [...sums.values()].filter(({ cost }) => cost >= 0.05);
}

export function strideCount({ inches }: Leg): number {
  return Math.max(1, Math.ceil(inches / STRIDE - 1e-3));
}

/** The leg cut short at each stride along it, and then whole. */
export function stridesOf(leg: Leg): Leg[] {
  const strides = strideCount(leg);
  return Array.from({ length: strides }, (_, stride) => partOf(leg, (stride + 1) / strides));
}

/** The last of `stridesOf` that ends in a place that suits. */
export function longestPart(leg: Leg, suits: (end: Unit) => boolean): Leg | undefined {
  const strides = strideCount(leg);
  for (let stride = strides; stride > 0; stride--) {
    const part = partOf(leg, stride / strides);
    if (suits(part.to)) return part;
  }
  return undefined;
}
