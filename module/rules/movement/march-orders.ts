import * as v from "valibot";
import type { Board } from "../battle/board.ts";
import { unitOrder } from "../battle/define-order.ts";
import type { Refusal } from "../battle/events.ts";
import { between, measure, point, whole } from "../battle/order-fields.ts";
import { firstOf, notify, refusal, type Play } from "../battle/play.ts";
import { along, heading, type Point } from "../geometry/point.ts";
import { addTrigger } from "../morale/triggers.ts";
import { DRILL_STEPS, MOVEMENT_STEPS } from "../turn/steps.ts";
import { isTroop, LIMITS } from "../unit/profile.ts";
import { FORMATIONS } from "../unit/status.ts";
import { isBuilding, standing, type Unit } from "../unit/unit.ts";
import { moveLeft } from "./allowance.ts";
import { planFace, planReform, TURNS } from "./drill.ts";
import { beyondHome, gapToHome } from "./home.ts";
import { movementObjections, planPlacing, turnInReserve } from "./manoeuvres.ts";
import {
  forcedMarchObjections,
  planMove,
  planRearMarch,
  planWheel,
  rearRefusal,
  turnsForFree,
} from "./march.ts";
import { manoeuvre } from "./moving.ts";

/** The unit goes as far as it may, where the whole way would be refused. */
const upTo = v.optional(v.boolean());

const outdoors = { offered: (_board: Board, unit: Unit) => !unit.inside };
const inRanks = { ...outdoors, suits: (unit: Unit) => isTroop(unit.profile) };

function noMoveLeft(board: Board, unit: Unit): Refusal | false {
  const spent = board.battle.turn > 0 && moveLeft(board, unit) < 0.05;
  return spent && refusal("move.allowance", "noMoveLeft", unit);
}

function placesAround(board: Board, unit: Unit, shareOfMove: number): { to: Point; upTo: true }[] {
  const inches = shareOfMove * moveLeft(board, unit);
  return [0, 45, -45, 90, -90, 180].map((turn) => ({
    to: along(unit, heading(unit.facing + turn), inches),
    upTo: true,
  }));
}

/** A drag only sets a unit down during deployment, or if it has no move of its own. */
function isPlacing({ battle }: Board, unit: Unit): boolean {
  return !battle.turn || isBuilding(unit) || unit.presence === "reserve";
}

/** Takes the unit's centre to a point, as a drag does. */
export const move = manoeuvre({
  type: "move",
  fields: { to: point, forced: v.optional(v.boolean()), upTo },
  steps: DRILL_STEPS,
  offTable: ["reserve"],
  intent: (board, unit) => (isPlacing(board, unit) ? "deploy" : "move"),
  route: (board, unit, order) =>
    isPlacing(board, unit)
      ? planPlacing(board, unit, { ...order.to, facing: unit.facing })
      : planMove(board, unit, order),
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
    // move.leaving: on offer only within a move of the home edge.
    marchOff: {
      offered: (board, unit) =>
        board.battle.turn > 0 && !unit.inside && gapToHome(board, unit) <= moveLeft(board, unit),
      candidates: (board, unit) => [{ to: beyondHome(board, unit) }],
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
