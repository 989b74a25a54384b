import { battleOfToken } from "../orders/read-battle.ts";
import { battleModelOf, battleOf } from "../orders/battles.ts";
import { mayCommand, viewOf } from "../orders/players.ts";
import type { Board } from "../rules/battle/board.ts";
import type { Point } from "../rules/geometry/point.ts";
import { rectContains } from "../rules/geometry/rect.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isAloft, isBuilding, isPresent, standing, type Unit } from "../rules/unit/unit.ts";
import { layers } from "./layers.ts";

export interface ViewedBattle {
  combat: CombatDoc;
  board: Board;
}

/** A unit that this user commands, in its battle. */
export interface Situation extends ViewedBattle {
  unit: Unit;
}

function ifUndecided(combat?: CombatDoc): CombatDoc | undefined {
  return combat && !battleModelOf(combat).result ? combat : undefined;
}

/** The battle whose rules hold this token in place. */
export function battleHolding(token: TokenDoc): CombatDoc | undefined {
  return ifUndecided(battleOfToken(token));
}

/** The undecided battle on the scene in view. */
export function viewedBattle(): ViewedBattle | undefined {
  const combat = layers && ifUndecided(battleOf(layers.scene));
  return combat && { combat, board: viewOf(combat) };
}

export function situationOf(id: string | null | undefined): Situation | undefined {
  const battle = viewedBattle();
  const unit = id ? battle?.board.find(id) : undefined;
  return battle && unit && mayCommand(battle.combat, unit) ? { ...battle, unit } : undefined;
}

/** Fliers lie over troops, and troops over the building that they hold. */
export function heightOf(unit: Unit): number {
  if (isBuilding(unit) || !standing(unit)) return 0;
  return isAloft(unit) ? 2 + Number(unit.altitude === "high") : 1;
}

export function ownAmbushers({ board }: ViewedBattle): Unit[] {
  return board.units().filter((unit) => unit.presence === "ambush" && standing(unit));
}

/** Those of `units` that cover a point, the uppermost first. */
export function unitsAt(units: readonly Unit[], point: Point): Unit[] {
  return units
    .filter((unit) => rectContains(footprint(unit), point))
    .sort((a, b) => heightOf(b) - heightOf(a));
}

export function presentAt(board: Board, point: Point): Unit[] {
  return unitsAt(board.units().filter(isPresent), point);
}
