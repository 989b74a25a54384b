import { unitOrder } from "../battle/define-order.ts";
import type { Board } from "../battle/board.ts";
import { modifier, type Rating } from "../battle/events.ts";
import { hardRefusal, notify, refusal, type Play } from "../battle/play.ts";
import { enemiesTouching, nearestEnemy } from "../combat/engagement.ts";
import { bearing } from "../geometry/point.ts";
import { freeLeg, turnedTo } from "../movement/leg.ts";
import { relocate } from "../movement/relocate.ts";
import { roomRefusal } from "../movement/room.ts";
import { MOVEMENT_STEPS } from "../turn/steps.ts";
import { checksMorale, isPresent, type Unit } from "../unit/unit.ts";
import { passesGate } from "./check.ts";
import { moraleRating } from "./modifiers.ts";
import { runHome } from "./rout.ts";

export function rallyRating(board: Board, unit: Unit): Rating {
  const bonus = modifier("morale.rally", "mazticanRally", unit.morale === "routed" ? 2 : 1);
  return moraleRating(board, unit, [], unit.profile.maztican ? [bonus] : []);
}

/** morale.rally: rolls the check, and on a pass moves the unit up one state. */
export function rollRally(play: Play, unit: Unit): boolean {
  const routed = unit.morale === "routed";
  if (!passesGate(play, unit.id, "rally", rallyRating(play.board, unit))) return false;
  play.board.update(unit.id, { morale: routed ? "shaken" : "good" });
  notify(play, "morale.rally", routed ? "ralliesFromRout" : "rallies", unit.id);
  return true;
}

/** A rallied router turns to the nearest enemy, and its player may turn it again for free. */
function endRout(play: Play, id: string): void {
  const { board } = play;
  for (const { id: friend, routsSeen } of board.units()) {
    if (!routsSeen.includes(id)) continue;
    board.update(friend, { routsSeen: routsSeen.filter((seen) => seen !== id) });
  }
  const unit = board.logTurn(id, { freeTurn: true });
  const enemy = nearestEnemy(board, unit);
  if (!enemy) return;
  const turned = turnedTo(unit, bearing(unit, enemy));
  if (roomRefusal(board, turned) || enemiesTouching(board, turned).length) return;
  relocate(play, id, [freeLeg("turn", unit, turned)]);
}

/** magic.mending: a check out of turn, whose failure costs nothing. */
export function rallyAtOnce(play: Play, id: string): void {
  const unit = play.board.unit(id);
  if (unit.morale === "good") return;
  if (rollRally(play, unit) && unit.morale === "routed") endRout(play, id);
}

function tryToRally(play: Play, id: string): void {
  const unit = play.board.logTurn(id, { halted: true });
  const passed = rollRally(play, unit);
  if (unit.morale !== "routed") return;
  if (passed) endRout(play, id);
  else runHome(play, id);
}

export function mustRally(unit: Unit): boolean {
  return unit.morale === "routed" && isPresent(unit) && !unit.thisStep.tried.includes("rally");
}

/** As a side's movement closes, its routers that have not yet tried to rally do so, or run on. */
export function rallyRouters(play: Play, units: readonly Unit[]): void {
  for (const { id } of units) {
    const unit = play.board.unit(id);
    if (!mustRally(unit)) continue;
    if (enemiesTouching(play.board, unit).length) runHome(play, id);
    else tryToRally(play, id);
  }
}

export const rally = unitOrder({
  type: "rally",
  fields: {},
  steps: MOVEMENT_STEPS,
  lasting: (unit) =>
    unit.morale === "good" ? [hardRefusal("morale.rally", "goodOrder", unit)] : [],
  *objections(board, order) {
    const unit = board.unit(order.unit);
    if (unit.thisStep.tried.includes("rally")) yield refusal("morale.gates", "triedRally", unit);
    if (enemiesTouching(board, unit).length) yield refusal("morale.rally", "inContact", unit);
    const { spent, halted } = unit.thisTurn;
    if (unit.morale === "shaken" && (spent || halted)) {
      yield refusal("morale.rally", "needsWholeMove", unit);
    }
  },
  carryOut: (play, { unit }) => tryToRally(play, unit),
  commands: {
    rally: {
      suits: (unit) => checksMorale(unit) || unit.morale !== "good",
      offered: (_board, unit) => unit.morale !== "good",
      whileRouted: true,
      candidates: () => [{}],
    },
  },
});
