import type { Board } from "../battle/board.ts";
import { hardRefusal } from "../battle/play.ts";
import {
  formationRefusal,
  frontageRefusal,
  keepsRanks,
  widestFrontage,
} from "../formation/formations.ts";
import { costOfShift } from "../terrain/move-cost.ts";
import { layoutOf, reshaped } from "../unit/footprint.ts";
import { standing, type Unit } from "../unit/unit.ts";
import { speedOf } from "./allowance.ts";
import { turnedTo } from "./leg.ts";
import { turnsForFree } from "./march.ts";
import { Route } from "./route.ts";
import { changeOnTheSpot, turnForFree } from "./wheel.ts";

export const TURNS = { left: -90, right: 90, about: 180 };

/** move.turning: inches for each quarter turn. */
function quarterTurnCost(unit: Unit): number {
  return keepsRanks(unit) ? 2 : 4;
}

/** move.turning: no change of shape costs less than the way that it carries the unit's centre. */
function shapeCost(board: Board, from: Unit, to: Unit, price: number): number {
  return Math.max(price, costOfShift(board, from, to));
}

/**
 * move.turning: each figure turns where it stands, so a quarter turn makes files of ranks. A front
 * that is then too wide for the formation closes in, at the usual cost.
 */
export function planFace(board: Board, unit: Unit, turn: keyof typeof TURNS): Route {
  const route = new Route(board, unit);
  if (turnsForFree(board, unit)) {
    turnForFree(route, TURNS[turn]);
    return route;
  }
  const cost = (quarterTurnCost(unit) * Math.abs(TURNS[turn])) / 90;
  const turned = turnedTo(unit, unit.facing + TURNS[turn]);
  if (turn === "about") {
    changeOnTheSpot(route, "face", turned, cost);
    return route;
  }
  const { ranks } = layoutOf(unit);
  const leavesColumn = unit.formation === "column" && frontageRefusal(unit, "column", ranks);
  const formation = leavesColumn ? unit.profile.training : unit.formation;
  const frontage = Math.min(ranks, widestFrontage(unit, formation));
  const to = reshaped({ ...turned, formation, frontage: ranks }, { frontage });
  changeOnTheSpot(route, "face", to, cost + shapeCost(board, unit, to, ranks - frontage));
  return route;
}

/** move.turning: a change of formation, of frontage, or of both, about the middle of the front. */
export function planReform(
  board: Board,
  unit: Unit,
  order: Partial<Pick<Unit, "formation" | "frontage">>,
): Route {
  const route = new Route(board, unit);
  const { files } = layoutOf(unit);
  const formation = order.formation ?? unit.formation;
  const frontage = order.frontage ?? Math.min(files, widestFrontage(unit, formation));
  route.object(formationRefusal(unit, formation));
  if (!Number.isInteger(frontage) || frontage < 1 || frontage > standing(unit)) {
    route.object(
      hardRefusal("move.turning", "badFrontage", unit, { values: { most: standing(unit) } }),
    );
    return route;
  }
  if (formation === unit.formation && frontage === files) return route;
  route.object(frontageRefusal(unit, formation, frontage));

  const reforming = formation === unit.formation ? 0 : board.rules.formationChangeCost;
  const price = Math.abs(frontage - files) + reforming * speedOf(board, unit);
  const to = reshaped(unit, { formation, frontage });
  const cost = board.battle.step === "deployment" ? 0 : shapeCost(board, unit, to, price);
  changeOnTheSpot(route, "reform", to, cost);
  return route;
}
