import { modifiersOf, terrainCostFor } from "../ability/modifiers.ts";
import type { Board } from "../battle/board.ts";
import type { Toll } from "../battle/events.ts";
import { inflated, SLACK } from "../geometry/contact.ts";
import { isNear } from "../geometry/edge-tree.ts";
import { spansOn } from "../geometry/outline.ts";
import { bearing, distance, EPSILON, heading, type Point } from "../geometry/point.ts";
import { remade, shifted, type Rect } from "../geometry/rect.ts";
import { footprint } from "../unit/footprint.ts";
import { isAloft, type Unit } from "../unit/unit.ts";
import { levelUnder } from "./height.ts";
import { kindOf, type TerrainKind } from "./kinds.ts";
import { isWet, landOf, liesOn, type Patch } from "./terrain.ts";

/** A part of a path, and what each inch of it costs. */
export interface Stretch {
  inches: number;
  rate: number;
  /** Paid whole, to start on it. */
  climb?: number;
  /** What makes it dear. */
  kind?: TerrainKind;
}

type Going = Pick<Stretch, "rate" | "kind">;

const OPEN: Going = { rate: 1 };

function slowPatches(board: Board, unit: Unit): Patch[] {
  return isAloft(unit) ? [] : landOf(board).slow;
}

function rateOf(board: Board, unit: Unit, { id, cost }: TerrainKind): number {
  return terrainCostFor(board, unit, id) ?? cost;
}

/** ability.effects: boats find all dry land rough going. The toll bears their ability's name. */
function overland(board: Board, unit: Unit): Going {
  let going = OPEN;
  for (const { value, name = "" } of isAloft(unit) ? [] : modifiersOf(board, unit, "landCost")) {
    if (value <= going.rate) continue;
    going = { rate: value, kind: kindOf(board.rules, { terrain: "rough", own: { name } }) };
  }
  return going;
}

/** What it costs to get onto a terrain from where `box` is. Nobody climbs to his own level. */
function climbOf(board: Board, box: Rect, { climb, height }: TerrainKind): number {
  return climb && climb * (height ? Math.max(0, height - levelUnder(board, box)) : 1);
}

/** Whether anything that changes the cost of a move may lie within so many inches of a point. */
export function isNearSlowGround(board: Board, point: Point, inches: number): boolean {
  return landOf(board).slow.some(({ tree }) => isNear(tree, point.x, point.y, inches, inches));
}

/** The cost of an inch on the worst ground under an edge of the unit. */
export function rateAt(board: Board, unit: Unit, edge: Rect): number {
  let rate = 1;
  let isAfloat = false;
  for (const patch of slowPatches(board, unit)) {
    if (!liesOn(edge, patch)) continue;
    rate = Math.max(rate, rateOf(board, unit, patch.kind));
    isAfloat ||= isWet(patch.kind);
  }
  return isAfloat ? rate : Math.max(rate, overland(board, unit).rate);
}

/** What a wheel pays for the climb, if it takes the unit onto something that it was not on. */
export function climbBetween(board: Board, from: Unit, to: Unit): number {
  let most = 0;
  for (const patch of slowPatches(board, from)) {
    if (patch.kind.climb && liesOn(footprint(to), patch) && !liesOn(footprint(from), patch)) {
      most = Math.max(most, climbOf(board, footprint(from), patch.kind));
    }
  }
  return most;
}

/** terrain.effects: a unit goes at the pace of the worst ground under its leading edge. */
export function costsAlong(
  board: Board,
  unit: Unit,
  edge: Rect,
  direction: Point,
  inches: number,
): Stretch[] {
  const inner = inflated(edge, -SLACK);
  const box = footprint(unit);
  const slow: { from: number; to: number; rate: number; kind: TerrainKind }[] = [];
  const climbs: { from: number; climb: number; kind: TerrainKind }[] = [];
  for (const patch of slowPatches(board, unit)) {
    const { kind } = patch;
    for (const [from, to] of spansOn(patch, inner, direction, inches)) {
      slow.push({ from, to, rate: rateOf(board, unit, kind), kind });
    }
    if (!kind.climb) continue;
    for (const [entry] of spansOn(patch, inflated(box, -SLACK), direction, inches)) {
      const climb = entry && climbOf(board, shifted(box, direction, entry), kind);
      if (climb) climbs.push({ from: Math.max(0, entry - 2 * SLACK), climb, kind });
    }
  }
  const dry = overland(board, unit);
  if (!slow.length && !climbs.length) return [{ inches, rate: dry.rate, kind: dry.kind }];
  const cuts = [0, inches];
  for (const { from, to } of slow) cuts.push(from, to);
  for (const { from } of climbs) cuts.push(from);
  const stretches: Stretch[] = [];
  cuts
    .sort((a, b) => a - b)
    .forEach((start, index) => {
      const end = cuts[index + 1] ?? start;
      if (end === start) return;
      const under = slow.filter(({ from, to }) => from <= start && to >= end);
      const least = under.some(({ kind }) => isWet(kind)) ? OPEN : dry;
      const worst = [...under, least].reduce((most, it) => (it.rate > most.rate ? it : most));
      const [step] = climbs.filter(({ from }) => from === start).sort((a, b) => b.climb - a.climb);
      if (step) stretches.push({ inches: 0, rate: 1, climb: step.climb, kind: step.kind });
      stretches.push({ inches: end - start, rate: worst.rate, kind: worst.kind });
    });
  return stretches;
}

/** What the terrain adds to the first `inches` of a path, stretch by stretch. */
export function tollsOf(costs: readonly Stretch[], inches: number): Toll[] {
  const tolls: Toll[] = [];
  for (const { kind, rate, climb = 0, inches: length } of costs) {
    // A run that ends flush with a wall has not climbed it.
    const cost = Math.min(length, inches) * (rate - 1) + (inches > 2 * SLACK ? climb : 0);
    if (kind && cost > 0) tolls.push({ terrain: kind.terrain, name: kind.name, cost });
    inches = Math.max(0, inches - length);
  }
  return tolls;
}

/** What the first `inches` of a path cost. */
export function costOf(costs: readonly Stretch[], inches: number): number {
  const length = costs.reduce((sum, stretch) => sum + stretch.inches, 0);
  return tollsOf(costs, inches).reduce((sum, { cost }) => sum + cost, Math.min(inches, length));
}

/** A rectangle's centre, as a rectangle with no size. */
export function middleOf(box: Rect): Rect {
  return remade(box, box.x, box.y, 0, 0);
}

/** What it costs to take a unit's centre straight to a point, over the ground that lies between. */
export function costOfShift(board: Board, unit: Unit, to: Point): number {
  const [direction, inches] = [heading(bearing(unit, to)), distance(unit, to)];
  return costOf(costsAlong(board, unit, middleOf(footprint(unit)), direction, inches), inches);
}

/** How much of a path `budget` pays for. */
export function runFor(costs: readonly Stretch[], budget: number): number {
  let inches = 0;
  for (const stretch of costs) {
    budget -= stretch.climb ?? 0;
    if (budget < -EPSILON) break;
    const run = Math.max(0, Math.min(stretch.inches, budget / stretch.rate));
    inches += run;
    budget -= run * stretch.rate;
  }
  return inches;
}
