import type { Board } from "../battle/board.ts";
import type { Edge, Ground } from "../battle/state.ts";
import { inflated } from "../geometry/contact.ts";
import { outlineTouches } from "../geometry/outline.ts";
import { isAtEdge } from "../movement/home.ts";
import { patchOf } from "../terrain/terrain.ts";
import { footprint } from "../unit/footprint.ts";
import { isTroop } from "../unit/profile.ts";
import type { SideId } from "../unit/record.ts";
import { isAloft, isBuilding, isPresent, standing, whereabouts, type Unit } from "../unit/unit.ts";
import { exitsOf } from "./objective.ts";

export function armyOf(board: Board, side: SideId): Unit[] {
  return board.units().filter((unit) => unit.side === side && !isBuilding(unit));
}

export function hasLeftBy(board: Board, unit: Unit, edge: Edge): boolean {
  return whereabouts(unit) === "withdrawn" && isAtEdge(board, unit, edge);
}

/** Alive, and either in the battle or gone by an edge that it was to leave by. */
export function isSafe(board: Board, unit: Unit): boolean {
  if (!standing(unit)) return false;
  if (unit.presence !== "fled") return true;
  return exitsOf(board.battle, unit).some((edge) => hasLeftBy(board, unit, edge));
}

export function isUnrouted(board: Board, unit: Unit): boolean {
  return unit.morale !== "routed" && isSafe(board, unit);
}

/** turn.victory: heroes, buildings, hidden figures and high fliers keep no side in the field. */
export function keepsTheField(unit: Unit): boolean {
  if (!isTroop(unit.profile) || !standing(unit) || unit.morale === "routed") return false;
  return unit.presence !== "fled" && unit.presence !== "ambush" && unit.altitude !== "high";
}

/** Ground is held by the only side that has an unrouted unit standing on some part of it. */
export function holderOf(board: Board, ground: Ground): SideId | null {
  const on = board
    .units()
    .filter((unit) => keepsTheField(unit) && isPresent(unit) && !isAloft(unit))
    .filter((unit) => outlineTouches(patchOf(ground), inflated(footprint(unit), -0.01)));
  const sides = new Set(on.map(({ side }) => side));
  return sides.size === 1 ? on[0].side : null;
}

/** The share of the points that an army brought which still stands in some of its units. */
export function shareIn(army: readonly Unit[], counts: (unit: Unit) => boolean): number | null {
  const isPriced = army.some(({ profile }) => profile.points > 0);
  let [brought, left] = [0, 0];
  for (const unit of army) {
    const worth = isPriced ? unit.profile.points : unit.profile.hits;
    brought += worth * Math.max(standing(unit), unit.profile.figures - unit.lostBefore);
    if (counts(unit)) left += worth * standing(unit);
  }
  return brought ? left / brought : null;
}

/** turn.victory: the share of an army's points that is dead, routed or gone from the field. */
export function harmTo(board: Board, side: SideId): number {
  return 1 - (shareIn(armyOf(board, side), (unit) => isUnrouted(board, unit)) ?? 1);
}
