import type { Field } from "../battle/field.ts";
import type { OrderOf } from "../battle/orders.ts";
import { firm } from "../battle/play.ts";
import {
  formationRefusal,
  frontageRefusal,
  keepsRanks,
  widestFrontage,
} from "../formation/formations.ts";
import { layoutOf, reshaped } from "../unit/footprint.ts";
import { standing, type Unit } from "../unit/unit.ts";
import { speedOf } from "./allowance.ts";
import { turnedTo } from "./leg.ts";
import { turnsForFree } from "./march.ts";
import { Route } from "./route.ts";
import { changeOnTheSpot, turnForFree } from "./wheel.ts";

const TURNS = { left: -90, right: 90, about: 180 };

/** move.turning: inches for each quarter turn. */
function quarterTurnCost(unit: Unit): number {
  return keepsRanks(unit) ? 2 : 4;
}

/** move.turning: each figure turns where it stands, so a quarter turn makes files of ranks. */
export function planFace(field: Field, unit: Unit, { turn }: OrderOf<"face">): Route {
  const route = new Route(field, unit);
  if (turnsForFree(field, unit)) {
    turnForFree(route, TURNS[turn]);
    return route;
  }
  const frontage = turn === "about" ? unit.frontage : layoutOf(unit).ranks;
  const leavesColumn = unit.formation === "column" && frontageRefusal(unit, "column", frontage);
  const formation = leavesColumn ? unit.profile.training : unit.formation;
  const to = turnedTo({ ...unit, frontage, formation }, unit.facing + TURNS[turn]);
  changeOnTheSpot(route, "face", to, (quarterTurnCost(unit) * Math.abs(TURNS[turn])) / 90);
  return route;
}

/** move.turning: a change of formation, of frontage, or of both, about the middle of the front. */
export function planReform(field: Field, unit: Unit, order: OrderOf<"reform">): Route {
  const route = new Route(field, unit);
  const { files } = layoutOf(unit);
  const formation = order.formation ?? unit.formation;
  const frontage = order.frontage ?? Math.min(files, widestFrontage(unit, formation));
  route.object(formationRefusal(unit, formation));
  if (!Number.isInteger(frontage) || frontage < 1 || frontage > standing(unit)) {
    route.object(firm("move.turning", "badFrontage", unit, { values: { most: standing(unit) } }));
    return route;
  }
  if (formation === unit.formation && frontage === files) return route;
  route.object(frontageRefusal(unit, formation, frontage));

  const reforming = formation === unit.formation ? 0 : field.rules.formationChangeCost;
  const cost = Math.abs(frontage - files) + reforming * speedOf(field, unit);
  const to = reshaped(unit, { formation, frontage });
  changeOnTheSpot(route, "reform", to, field.battle.step === "deployment" ? 0 : cost);
  return route;
}
