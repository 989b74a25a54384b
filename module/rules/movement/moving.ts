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
  play.field.put(to);
  const placements = { from: placementOf(from), to: placementOf(to) };
  const rule = MOVE_RULES[how];
  report(play, { type: "move", rule, unit: to.id, how, ...placements, inches: 0, cost: 0 });
}

function disengage(play: Play, order: Manoeuvre, go: (plan: MovePlan) => void): void {
  const { field } = play;
  const opponents = enemiesTouching(field, field.unit(order.unit));
  if (order.type === "flee" || field.battle.step === "secondMove") {
    takePartingBlows(play, field.unit(order.unit));
  }
  if (!isPresent(field.unit(order.unit))) return;
  // The blows may have thinned its ranks, so it sets out from where it now stands.
  const plan = planManoeuvre(field, order);
  if (plan.end.altitude !== field.unit(order.unit).altitude) {
    field.put(readyToFlee(field, field.unit(order.unit)));
    notify(play, "flying.rules", "takesWing", order.unit);
  }
  go(plan);
  field.logTurn(order.unit, { halted: true });
  temptPursuit(play, opponents, order.unit);
}

/** formation.special: in a mixed line, all who stand behind a new front rank are missile figures. */
function sortRanks({ field }: Play, unit: Unit): void {
  const missileFigures = unit.formation === "mixedLine" ? standing(unit) - unit.frontage : 0;
  field.update(unit.id, { missileFigures });
}

function noteFormation(play: Play, { id, formation, frontage }: Unit): void {
  const unit = play.field.unit(id);
  // pestilence.entry: a failed check leaves the ranks as they were.
  if (unit.formation !== formation || unit.frontage !== frontage) return;
  sortRanks(play, unit);
  const details = { values: { frontage }, terms: { formation: `Formation.${formation}` } };
  notify(play, "move.turning", "reformed", id, details);
}

export const manoeuvre: Handler<Manoeuvre> = {
  objections: (field, order) => previewManoeuvre(field, order).refusals,

  carryOut(play, order) {
    const { field } = play;
    const id = order.unit;
    const { frontage } = field.unit(id);
    const plan = planManoeuvre(field, order);
    const replan = (): MovePlan => planManoeuvre(field, { ...order, upTo: true } as Manoeuvre);
    const go = (way: MovePlan): void => void travel(play, id, way, replan);

    if (!field.battle.turn || !isPresent(plan.end) || plan.legs[0]?.how === "deploy") {
      for (const leg of plan.legs) place(play, leg);
    } else if (order.type === "withdraw" || order.type === "flee") disengage(play, order, go);
    else {
      if (order.type === "move" && order.forced && plan.end.thisTurn.forcedMarch) {
        field.logTurn(id, { forcedMarch: true });
        addTrigger(play, id, "forcedMarch");
      }
      go(plan);
      if (order.type === "enter" || order.type === "leave") field.logTurn(id, { halted: true });
    }
    if (order.type === "reform") noteFormation(play, plan.end);
    if (order.type === "face" && field.unit(id).frontage !== frontage) {
      sortRanks(play, field.unit(id));
    }
  },
};

export const hold: Handler<OrderOf<"hold">> = {
  objections: (field, { unit }) => stepObjections(field.battle, field.unit(unit), MOVEMENT_STEPS),
  carryOut(play, { unit }) {
    play.field.logTurn(unit, { halted: true, freeTurn: false });
    notify(play, "move.allowance", "holds", unit);
  },
};
