import * as v from "valibot";
import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { between } from "../battle/order-fields.ts";
import { hardRefusal, notify, refusal, type Play } from "../battle/play.ts";
import { temptPursuit } from "../charge/pursuit.ts";
import { enemiesTouching, faceTouched } from "../combat/engagement.ts";
import { exchangeBlows } from "../combat/fight.ts";
import { meleeAttacks } from "../combat/melee.ts";
import { MOVEMENT_STEPS } from "../turn/steps.ts";
import { changed } from "../unit/changed.ts";
import { isAloft, isPresent, flightOf, type Unit } from "../unit/unit.ts";
import { moveLeft, shareSpent, withShareSpent } from "./allowance.ts";
import { turnedTo } from "./leg.ts";
import { manoeuvre, type March } from "./moving.ts";
import { roomRefusal } from "./room.ts";
import { Route } from "./route.ts";
import { goStraight } from "./straight.ts";

/** move.disengage */
const WITHDRAWAL = 4;

function* disengageObjections(board: Board, unit: Unit): Iterable<Refusal> {
  if (!enemiesTouching(board, unit).length) yield hardRefusal("move.disengage", "noContact", unit);
  if (unit.thisTurn.spent) yield refusal("move.disengage", "needsWholeMove", unit);
}

/** Exactly 4" straight back, whatever the ground or the unit's MV. */
function planWithdrawal(board: Board, unit: Unit): Route {
  const route = new Route(board, unit, false, Math.max(WITHDRAWAL, moveLeft(board, unit)));
  route.refusals.push(...disengageObjections(board, unit));
  goStraight(route, { how: "withdraw", course: unit.facing + 180, inches: WITHDRAWAL, rate: 0 });
  if (route.contact) {
    route.object(refusal("move.disengage", "blocked", unit, { other: route.contact }));
  }
  return route;
}

/** flying.rules: the unit as it sets out in flight. One that is faster on the wing takes off. */
function readyToFlee(board: Board, unit: Unit): Unit {
  if (isAloft(unit) || !flightOf(unit)) return unit;
  const share = shareSpent(board, unit) + 1 / board.rules.climbsPerMove;
  const aloft = withShareSpent(board, changed(unit, { altitude: "low" }), share);
  const faster = moveLeft(board, aloft) > moveLeft(board, unit);
  return faster && !roomRefusal(board, aloft) ? aloft : unit;
}

/** A free about face, unless the enemy is behind it already, and then a straight run. */
function planFlight(board: Board, unit: Unit, inches: number = Infinity): Route {
  const route = new Route(board, readyToFlee(board, unit), true);
  route.refusals.push(...disengageObjections(board, unit));
  const faces = enemiesTouching(board, unit).map((enemy) => faceTouched(unit, enemy));
  const facing = unit.facing + (faces.includes("rear") && !faces.includes("front") ? 0 : 180);
  route.end = turnedTo(route.start, facing);
  // Only a player who names a distance that goes past the home edge means to leave by it.
  const mayLeave = inches < Infinity;
  goStraight(route, { how: "flee", course: facing, inches: Math.max(0, inches), mayLeave });
  return route;
}

/** The enemies' attacks on a unit that leaves the melee, which it does not answer. */
function takePartingBlows(play: Play, unit: Unit): void {
  const attacks = enemiesTouching(play.board, unit)
    .flatMap((enemy) => meleeAttacks(play.board, enemy))
    .filter(({ target }) => target === unit.id);
  if (attacks.length) notify(play, "move.disengage", "partingBlows", unit.id);
  exchangeBlows(
    play,
    attacks.map((attack) => ({ ...attack, kind: "parting" })),
  );
}

function disengage(play: Play, id: string, { planAgain, go }: March, struck: boolean): void {
  const { board } = play;
  const opponents = enemiesTouching(board, board.unit(id));
  if (struck) takePartingBlows(play, board.unit(id));
  if (!isPresent(board.unit(id))) return;
  // The blows may have thinned its ranks, so it sets out from where it now stands.
  const plan = planAgain();
  if (plan.end.altitude !== board.unit(id).altitude) {
    board.put(readyToFlee(board, board.unit(id)));
    notify(play, "flying.rules", "takesWing", id);
  }
  go(plan);
  board.logTurn(id, { halted: true });
  temptPursuit(play, opponents, id);
}

const inContact = {
  offered: (board: Board, unit: Unit) => !unit.inside && enemiesTouching(board, unit).length > 0,
  candidates: () => [{}],
};

export const withdraw = manoeuvre({
  type: "withdraw",
  fields: {},
  steps: MOVEMENT_STEPS,
  intent: () => "disengage",
  route: planWithdrawal,
  march: (play, { unit }, march) =>
    disengage(play, unit, march, play.board.battle.step === "secondMove"),
  commands: { withdraw: inContact },
});

export const flee = manoeuvre({
  type: "flee",
  fields: { inches: v.optional(between(0, 10_000)) },
  steps: MOVEMENT_STEPS,
  intent: () => "disengage",
  route: (board, unit, { inches }) => planFlight(board, unit, inches),
  march: (play, { unit }, march) => disengage(play, unit, march, true),
  commands: { flee: inContact },
});
