import type { Board } from "../battle/board.ts";
import type { Area, Ground, Terrain } from "../battle/state.ts";
import { inflated, SLACK, STOP_SHORT } from "../geometry/contact.ts";
import {
  outline,
  outlineContains,
  outlineTouches,
  ringOf,
  spansOn,
  type Outline,
} from "../geometry/outline.ts";
import type { Point } from "../geometry/point.ts";
import type { Rect } from "../geometry/rect.ts";
import { isAloft, type Unit } from "../unit/unit.ts";

export interface Patch extends Outline {
  terrain: Terrain | null;
}

/** A cache against objects that never change, so it alters no answer. */
const patches = new WeakMap<Ground | Area, Patch[]>();

export function patchOf(ground: Ground): Patch {
  if (!patches.has(ground)) {
    patches.set(ground, [{ ...outline(ground.rings), terrain: ground.terrain }]);
  }
  return patches.get(ground)![0];
}

/** swamp.growth: a summoned swamp is terrain like any other. */
function swampPatches(area: Area, facing: number): Patch[] {
  if (!patches.has(area)) {
    const outlines = area.shapes.map((shape) => outline([ringOf(shape, facing)]));
    patches.set(
      area,
      outlines.map((shape) => ({ ...shape, terrain: "swamp" })),
    );
  }
  return patches.get(area)!;
}

/** All terrain of the given kinds. */
export function patchesOf(board: Board, ...terrains: Terrain[]): Patch[] {
  const found: Patch[] = [];
  for (const ground of board.ground) {
    if (ground.terrain && terrains.includes(ground.terrain)) found.push(patchOf(ground));
  }
  if (terrains.includes("swamp")) {
    for (const area of board.areas) {
      if (area.kind === "swamp") found.push(...swampPatches(area, board.table.facing));
    }
  }
  return found;
}

export function isOn(board: Board, point: Point, ...terrains: Terrain[]): boolean {
  return patchesOf(board, ...terrains).some((patch) => outlineContains(patch, point));
}

/** terrain.effects: a unit fights on the ground that is under its centre. */
export function standsOn(board: Board, unit: Unit, terrain: Terrain): boolean {
  return !isAloft(unit) && isOn(board, unit, terrain);
}

export function touchesTerrain(board: Board, box: Rect, terrain: Terrain): boolean {
  return patchesOf(board, terrain).some((patch) => outlineTouches(patch, inflated(box, -SLACK)));
}

/** How far a rectangle can go before it comes onto a terrain that it is not already on. */
export function runBeforeTerrain(
  board: Board,
  box: Rect,
  direction: Point,
  inches: number,
  terrain: Terrain,
): number {
  let run = Infinity;
  for (const patch of patchesOf(board, terrain)) {
    const entry = spansOn(patch, inflated(box, -SLACK), direction, inches).find(([from]) => from);
    if (entry) run = Math.min(run, Math.max(0, entry[0] - STOP_SHORT));
  }
  return run;
}
