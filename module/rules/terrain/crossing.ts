import { hasQuality } from "../ability/ability.ts";
import { terrainCostFor } from "../ability/modifiers.ts";
import type { Board } from "../battle/board.ts";
import type { Refusal } from "../battle/events.ts";
import { refusal } from "../battle/play.ts";
import { inflated, SLACK, STOP_SHORT } from "../geometry/contact.ts";
import { entryOn, spansOn } from "../geometry/outline.ts";
import type { Point } from "../geometry/point.ts";
import { shifted, type Rect } from "../geometry/rect.ts";
import { footprint } from "../unit/footprint.ts";
import { isAloft, isBuilding, isPresent, type Unit } from "../unit/unit.ts";
import { levelOf, levelUnder, rampartBetween } from "./height.ts";
import type { TerrainKind } from "./kinds.ts";
import { kindsAt, landOf, liesOn, terrainWords, type Patch } from "./terrain.ts";

const REASONS = {
  foot: "footOnly",
  ladders: "needsLadders",
  a: "heldAgainst",
  b: "heldAgainst",
  none: "closedGround",
} as const;

function canCross(board: Board, unit: Unit, { crossing, id }: TerrainKind): boolean {
  if (crossing === "all" || crossing === unit.side) return true;
  if (crossing === "foot" && !hasQuality(unit.profile, "mounted")) return true;
  return terrainCostFor(board, unit, id) !== undefined;
}

export function barredBy(unit: Unit, kind: TerrainKind): Refusal {
  const isDeepWater = kind.crossing === "none" && kind.footing === "wet" && !kind.name;
  if (isDeepWater || kind.crossing === "all") return refusal("terrain.effects", "impassable", unit);
  return refusal("terrain.effects", REASONS[kind.crossing], unit, terrainWords(kind));
}

/** terrain.effects: the terrain that a unit may not go onto. */
export function barriersTo(board: Board, unit: Unit): Patch[] {
  return isAloft(unit)
    ? []
    : landOf(board).barriers.filter(({ kind }) => !canCross(board, unit, kind));
}

/** terrain.effects: a building in a gateway is the gate, which opens to its own side. */
export function isGateFor(board: Board, building: Unit, unit: Unit): boolean {
  if (!isBuilding(building) || isBuilding(unit) || building.side !== unit.side) return false;
  return kindsAt(board, building).some(({ laid }) => laid === "gateway");
}

/** Those who are as high as a rampart's top need no ladders for it. */
function isLevelWith(board: Board, box: Rect, { crossing, height }: TerrainKind): boolean {
  return crossing === "ladders" && height > 0 && levelUnder(board, box) >= height;
}

/** How far a rectangle can go before it comes onto a patch that it is not already on. */
export function runBeforePatch(
  board: Board,
  patch: Patch,
  box: Rect,
  direction: Point,
  inches: number,
): number {
  const inner = inflated(box, -SLACK);
  const stops = (from: number): boolean =>
    from > 0 && !isLevelWith(board, shifted(box, direction, from), patch.kind);
  let entry = entryOn(patch, inner, direction, inches);
  if (entry < Infinity && !stops(entry)) {
    entry = spansOn(patch, inner, direction, inches).find(([from]) => stops(from))?.[0] ?? Infinity;
  }
  return Math.max(0, entry - STOP_SHORT);
}

/** Whether a change of place that is no straight march would put a unit up on a rampart. */
function mounts(board: Board, from: Unit, patch: Patch): boolean {
  return !liesOn(footprint(from), patch) && !isLevelWith(board, footprint(from), patch.kind);
}

/** Troops on foot may be deployed on a rampart, and whoever is up there may stay. */
function mayStayOn(board: Board, unit: Unit, patch: Patch): boolean {
  if (patch.kind.crossing !== "ladders") return false;
  if (!board.battle.turn || isBuilding(unit)) return !hasQuality(unit.profile, "mounted");
  const before = board.find(unit.id);
  if (!before || !isPresent(before)) return false;
  return isAloft(before) || !mounts(board, before, patch);
}

/** Why the terrain does not let a unit stand where it is placed. */
export function footingRefusal(board: Board, unit: Unit): Refusal | undefined {
  if (isAloft(unit)) return undefined;
  const box = footprint(unit);
  const patch = landOf(board).barriers.find(
    (it) => liesOn(box, it) && !canCross(board, unit, it.kind) && !mayStayOn(board, unit, it),
  );
  return patch && barredBy(unit, patch.kind);
}

/** Nobody wheels or re-forms up a rampart, which would spare them the climb. */
export function sidlingRefusal(board: Board, from: Unit, to: Unit): Refusal | undefined {
  if (isAloft(from) || !board.battle.turn) return undefined;
  const patch = landOf(board).barriers.find(
    (it) => it.kind.crossing === "ladders" && liesOn(footprint(to), it) && mounts(board, from, it),
  );
  return patch && refusal("terrain.effects", "climbStraight", from, terrainWords(patch.kind));
}

/** Why two units cannot come to blows: one is on a rampart, and the other has no way up. */
export function partedRefusal(board: Board, unit: Unit, enemy: Unit): Refusal | undefined {
  if (!landOf(board).ramparts.length || isAloft(unit)) return undefined;
  const [lower, upper] =
    levelOf(board, unit) < levelOf(board, enemy) ? [unit, enemy] : [enemy, unit];
  const kind = rampartBetween(board, lower, upper)?.kind;
  if (!kind || canCross(board, lower, kind)) return undefined;
  return refusal("terrain.effects", "partedByWall", unit, {
    other: enemy.id,
    ...terrainWords(kind),
  });
}
