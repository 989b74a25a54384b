import * as v from "valibot";
import type { Board } from "../battle/board.ts";
import { whole } from "../battle/order-fields.ts";
import { hardRefusal, notify, type Play } from "../battle/play.ts";
import {
  formationRefusal,
  frontageRefusal,
  keepsRanks,
  widestFrontage,
} from "../formation/formations.ts";
import { costOfShift } from "../terrain/move-cost.ts";
import { DRILL_STEPS } from "../turn/steps.ts";
import { layoutOf, reshaped } from "../unit/footprint.ts";
import { LIMITS } from "../unit/profile.ts";
import { FORMATIONS } from "../unit/status.ts";
import { standing, type Unit } from "../unit/unit.ts";
import { speedOf } from "./allowance.ts";
import { turnedTo } from "./leg.ts";
import { turnInReserve } from "./manoeuvres.ts";
import { turnsForFree } from "./march.ts";
import { inRanks, manoeuvre, noMoveLeft } from "./moving.ts";
import { Route } from "./route.ts";
import { changeOnTheSpot, turnForFree } from "./wheel.ts";

const TURNS = { left: -90, right: 90, about: 180 };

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
function planFace(board: Board, unit: Unit, turn: keyof typeof TURNS): Route {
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
function planReform(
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

/** formation.special: in a mixed line, all who stand behind a new front rank are missile figures. */
function sortRanks({ board }: Play, unit: Unit): void {
  const missileFigures = unit.formation === "mixedLine" ? standing(unit) - unit.frontage : 0;
  board.update(unit.id, { missileFigures });
}

export const face = manoeuvre({
  type: "face",
  fields: { turn: v.picklist(["left", "right", "about"]) },
  steps: DRILL_STEPS,
  offTable: ["reserve"],
  intent: () => "face",
  route: (board, unit, { turn }) =>
    turnInReserve(board, unit, TURNS[turn]) ?? planFace(board, unit, turn),
  after(play, { id, frontage }) {
    if (play.board.unit(id).frontage !== frontage) sortRanks(play, play.board.unit(id));
  },
  commands: {
    faceLeft: { ...inRanks, candidates: () => [{ turn: "left" }] as const },
    faceRight: { ...inRanks, candidates: () => [{ turn: "right" }] as const },
    faceAbout: { ...inRanks, candidates: () => [{ turn: "about" }] as const },
  },
});

export const reform = manoeuvre({
  type: "reform",
  fields: {
    formation: v.optional(v.picklist(FORMATIONS)),
    frontage: v.optional(whole(1, LIMITS.figures.max)),
  },
  steps: DRILL_STEPS,
  offTable: ["reserve"],
  route: planReform,
  after(play, _start, { id, formation, frontage }) {
    const unit = play.board.unit(id);
    // pestilence.entry: a failed check leaves the ranks as they were.
    if (unit.formation !== formation || unit.frontage !== frontage) return;
    sortRanks(play, unit);
    const details = { values: { frontage }, terms: { formation: `Formation.${formation}` } };
    notify(play, "move.turning", "reformed", id, details);
  },
  commands: {
    frontage: {
      ...inRanks,
      candidates: (_board, unit) =>
        Array.from({ length: Math.min(12, standing(unit)) }, (_, index) => ({
          frontage: index + 1,
        })),
      refusal: noMoveLeft,
    },
    formation: {
      ...inRanks,
      candidates: (_board, unit) =>
        FORMATIONS.filter((other) => other !== unit.formation).map((formation) => ({ formation })),
      refusal: noMoveLeft,
    },
  },
});
