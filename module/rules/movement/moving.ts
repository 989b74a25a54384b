import type { Manoeuvre, OrderOf } from "../battle/orders.ts";
import { notify, report, type Handler, type Play } from "../battle/play.ts";
import { temptPursuit } from "../charge/pursuit.ts";
import { enemiesTouching } from "../combat/engagement.ts";
import { addTrigger } from "../morale/triggers.ts";
import { MOVEMENT_STEPS, stepObjections } from "../turn/steps.ts";
import { isPresent, standing, type Unit } from "../unit/unit.ts";
import { readyToFlee, takePartingBlows } from "./disengage.ts";
import { MOVE_RULES, placementOf, type Leg } from "./leg.ts";
import { planManoeuvre, previewManoeuvre } from "./manoeuvres.ts";
import type { MovePlan } from "./route.ts";
import { travel } from "./travel.ts";

/** Free placing costs nothing, and counts as no move. */
function place(play: Play, { how, from, to }: Leg): void {
  play.board.put(to);
  const placements = { from: placementOf(from), to: placementOf(to) };
  const rule = MOVE_RULES[how];
  report(play, { type: "move", rule, unit: to.id, how, ...placements, inches: 0, cost: 0 });
}

function disengage(play: Play, order: Manoeuvre, go: (plan: MovePlan) => void): void {
  const { board } = play;
  const opponents = enemiesTouching(board, board.unit(order.unit));
  if (order.type === "flee" || board.battle.step === "secondMove") {
    takePartingBlows(play, board.unit(order.unit));
  }
  if (!isPresent(board.unit(order.unit))) return;
  // The blows may have thinned its ranks, so it sets out from where it now stands.
  const plan = planManoeuvre(board, order);
  if (plan.end.altitude !== board.unit(order.unit).altitude) {
    board.put(readyToFlee(board, board.unit(order.unit)));
    notify(play, "flying.rules", "takesWing", order.unit);
  }
  go(plan);
  board.logTurn(order.unit, { halted: true });
  temptPursuit(play, opponents, order.unit);
}

/** formation.special: in a mixed line, all who stand behind a new front rank are missile figures. */
function sortRanks({ board }: Play, unit: Unit): void {
  const missileFigures = unit.formation === "mixedLine" ? standing(unit) - unit.frontage : 0;
  board.update(unit.id, { missileFigures });
}

function noteFormation(play: Play, { id, formation, frontage }: Unit): void {
  const unit = play.board.unit(id);
  // pestilence.entry: a failed check leaves the ranks as they were.
  if (unit.formation !== formation || unit.frontage !== frontage) return;
  sortRanks(play, unit);
  const details = { values: { frontage }, terms: { formation: `Formation.${formation}` } };
  notify(play, "move.turning", "reformed", id, details);
}

export const manoeuvre: Handler<Manoeuvre> = {
  objections: (board, order) => previewManoeuvre(board, order).refusals,

  carryOut(play, order) {
    const { board } = play;
    const id = order.unit;
    const { frontage } = board.unit(id);
    const plan = planManoeuvre(board, order);
    const replan = (): MovePlan => planManoeuvre(board, { ...order, upTo: true } as Manoeuvre);
    const go = (way: MovePlan): void => void travel(play, id, way, replan);

    if (!board.battle.turn || !isPresent(plan.end) || plan.legs[0]?.how === "deploy") {
      for (const leg of plan.legs) place(play, leg);
    } else if (order.type === "withdraw" || order.type === "flee") disengage(play, order, go);
    else {
      if (order.type === "move" && order.forced && plan.end.thisTurn.forcedMarch) {
        board.logTurn(id, { forcedMarch: true });
        addTrigger(play, id, "forcedMarch");
      }
      go(plan);
      if (order.type === "enter" || order.type === "leave") board.logTurn(id, { halted: true });
    }
    if (order.type === "reform") noteFormation(play, plan.end);
    if (order.type === "face" && board.unit(id).frontage !== frontage) {
      sortRanks(play, board.unit(id));
    }
  },
};

export const hold: Handler<OrderOf<"hold">> = {
  objections: (board, { unit }) => stepObjections(board.battle, board.unit(unit), MOVEMENT_STEPS),
  carryOut(play, { unit }) {
    play.board.logTurn(unit, { halted: true, freeTurn: false });
    notify(play, "move.allowance", "holds", unit);
  },
};
