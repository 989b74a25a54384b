import * as v from "valibot";
import type { Board } from "../battle/board.ts";
import { unitOrder } from "../battle/define-order.ts";
import { between, measure, point } from "../battle/order-fields.ts";
import { firstOf, notify } from "../battle/play.ts";
import { along, heading, type Point } from "../geometry/point.ts";
import { addTrigger } from "../morale/triggers.ts";
import { DRILL_STEPS, MOVEMENT_STEPS } from "../turn/steps.ts";
import { isBuilding, type Unit } from "../unit/unit.ts";
import { moveLeft } from "./allowance.ts";
import { planDetour } from "./detour.ts";
import { beyondEdge, edgesOpenTo, gapToEdge } from "./home.ts";
import { movementObjections, planPlacing, turnInReserve } from "./manoeuvres.ts";
import {
  forcedMarchObjections,
  planMove,
  planRearMarch,
  planWheel,
  rearRefusal,
  turnsForFree,
} from "./march.ts";
import { inRanks, manoeuvre, noMoveLeft, outdoors } from "./moving.ts";

/** The unit goes as far as it may, where the whole way would be refused. */
const upTo = v.optional(v.boolean());

function placesAround(board: Board, unit: Unit, shareOfMove: number): { to: Point; upTo: true }[] {
  const inches = shareOfMove * moveLeft(board, unit);
  return [0, 45, -45, 90, -90, 180].map((turn) => ({
    to: along(unit, heading(unit.facing + turn), inches),
    upTo: true,
  }));
}

function waysOff(board: Board, unit: Unit): { to: Point }[] {
  return edgesOpenTo(board, unit)
    .filter((edge) => gapToEdge(board, unit, edge) <= moveLeft(board, unit))
    .map((edge) => ({ to: beyondEdge(board, unit, edge) }));
}

/** A drag only sets a unit down during deployment, or if it has no move of its own. */
function isPlacing({ battle }: Board, unit: Unit): boolean {
  return !battle.turn || isBuilding(unit) || unit.presence === "reserve";
}

/** Takes the unit's centre to a point, as a drag does. */
export const move = manoeuvre({
  type: "move",
  fields: { to: point, forced: v.optional(v.boolean()), round: v.optional(v.boolean()), upTo },
  steps: DRILL_STEPS,
  offTable: ["reserve"],
  intent: (board, unit) => (isPlacing(board, unit) ? "deploy" : "move"),
  route: (board, unit, order) =>
    isPlacing(board, unit)
      ? planPlacing(board, unit, { ...order.to, facing: unit.facing })
      : (order.round ? planDetour : planMove)(board, unit, order),
  march(play, { unit, forced }, { plan, go }) {
    if (forced && plan.end.thisTurn.forcedMarch) {
      play.board.logTurn(unit, { forcedMarch: true });
      addTrigger(play, unit, "forcedMarch");
    }
    go(plan);
  },
  commands: {
    move: {
      ...outdoors,
      candidates: (board, unit) => [1, 0.5].flatMap((share) => placesAround(board, unit, share)),
      refusal: noMoveLeft,
    },
    forcedMarch: {
      ...inRanks,
      offered: (board, unit) => board.battle.turn > 0 && !unit.inside,
      candidates: (board, unit) =>
        placesAround(board, unit, 2).map((place) => ({ ...place, forced: true })),
      refusal: (board, unit) => firstOf(forcedMarchObjections(board, unit)),
    },
    // move.leaving: on offer only within a move of an edge that it may leave by.
    marchOff: {
      offered: (board, unit) =>
        board.battle.turn > 0 && !unit.inside && waysOff(board, unit).length > 0,
      candidates: waysOff,
    },
  },
});

/** Free placing: during deployment, or at any time by the GM's overruling. */
export const deploy = manoeuvre({
  type: "deploy",
  fields: { x: measure, y: measure, facing: measure },
  steps: ["deployment"],
  offTable: ["reserve"],
  intent: () => "deploy",
  route: planPlacing,
  commands: {},
});

export const marchRear = manoeuvre({
  type: "marchRear",
  fields: { inches: between(0, 10_000), upTo },
  steps: MOVEMENT_STEPS,
  route: planRearMarch,
  commands: {
    marchRear: {
      ...inRanks,
      candidates: () => [1, 3, 6].map((inches) => ({ inches, upTo: true })),
      refusal: (board, unit) => rearRefusal(unit) ?? noMoveLeft(board, unit),
    },
  },
});

/** Clockwise, to the unit's right, is positive. */
export const wheel = manoeuvre({
  type: "wheel",
  fields: { degrees: between(-360, 360), upTo },
  steps: DRILL_STEPS,
  offTable: ["reserve"],
  intent: () => "wheel",
  route: (board, unit, order) =>
    turnInReserve(board, unit, order.degrees) ?? planWheel(board, unit, order),
  commands: {
    wheel: {
      ...outdoors,
      whileIn: "reserve",
      candidates: () => [-90, -45, -15, 15, 45, 90].map((degrees) => ({ degrees, upTo: true })),
      refusal: (board, unit) =>
        !turnsForFree(board, unit) && unit.formation !== "column" && noMoveLeft(board, unit),
    },
  },
});

/** The unit stays where it is for the rest of the step. */
export const hold = unitOrder({
  type: "hold",
  fields: {},
  steps: MOVEMENT_STEPS,
  objections: () => [],
  carryOut(play, { unit }) {
    play.board.logTurn(unit, { halted: true, freeTurn: false });
    notify(play, "move.allowance", "holds", unit);
  },
  commands: {
    hold: {
      candidates: () => [{}],
      refusal: (board, unit) => firstOf(movementObjections(board, unit, "disengage")),
    },
  },
});
