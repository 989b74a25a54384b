import { modifiersOf } from "../ability/modifiers.ts";
import type { Board } from "../battle/board.ts";
import { inflated, SLACK } from "../geometry/contact.ts";
import { outlineTouches, spansOn } from "../geometry/outline.ts";
import { bearing, distance, heading, type Point } from "../geometry/point.ts";
import { remade, type Rect } from "../geometry/rect.ts";
import { footprint } from "../unit/footprint.ts";
import { isAloft, type Unit } from "../unit/unit.ts";
import { patchesOf, type Patch } from "./terrain.ts";

/** A part of a path, and what each inch of it costs. */
export interface Stretch {
  inches: number;
  rate: number;
}

const SLOW_TERRAINS = ["lightForest", "denseForest", "rough", "swamp"] as const;

function slowPatches(board: Board, unit: Unit): Patch[] {
  return isAloft(unit) ? [] : patchesOf(board, ...SLOW_TERRAINS);
}

function rateOf(board: Board, unit: Unit, patch: Patch): number {
  const terrain = patch.terrain as (typeof SLOW_TERRAINS)[number];
  const own = modifiersOf(board, unit, "terrainCost", { terrain }).at(-1);
  return own?.value ?? board.rules[`${terrain}Cost`];
}

/** The cost of an inch on the worst ground under an edge of the unit. */
export function rateAt(board: Board, unit: Unit, edge: Rect): number {
  const inner = inflated(edge, -SLACK);
  let rate = 1;
  for (const patch of slowPatches(board, unit)) {
    if (outlineTouches(patch, inner)) rate = Math.max(rate, rateOf(board, unit, patch));
  }
  return rate;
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
  const slow: { from: number; to: number; rate: number }[] = [];
  for (const patch of slowPatches(board, unit)) {
    for (const [from, to] of spansOn(patch, inner, direction, inches)) {
      slow.push({ from, to, rate: rateOf(board, unit, patch) });
    }
  }
  if (!slow.length) return [{ inches, rate: 1 }];
  const cuts = [0, inches, ...slow.flatMap(({ from, to }) => [from, to])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    const here = slow.filter(({ from, to }) => from <= start && to >= end);
    return { inches: end - start, rate: Math.max(1, ...here.map(({ rate }) => rate)) };
  });
}

/** What the first `inches` of a path cost. */
export function costOf(costs: readonly Stretch[], inches: number): number {
  let cost = 0;
  for (const stretch of costs) {
    const run = Math.min(stretch.inches, inches);
    cost += run * stretch.rate;
    inches -= run;
  }
  return cost;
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
    const run = Math.max(0, Math.min(stretch.inches, budget / stretch.rate));
    inches += run;
    budget -= run * stretch.rate;
  }
  return inches;
}
