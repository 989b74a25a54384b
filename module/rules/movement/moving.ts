import type { Manoeuvre, OrderOf } from "../battle/orders.ts";
import { notify, report, type Handler, type Play } from "../battle/play.ts";
import { temptPursuit } from "../charge/pursuit.ts";
import { enemiesTouching } from "../combat/engagement.ts";
import { addTrigger } from "../morale/triggers.ts";
import { MOVEMENT_STEPS, stepObjections } from "../turn/steps.ts";
import { isPresent, standing, type Unit } from "../unit/unit.ts";
import { takePartingBlows } from "./disengage.ts";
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
  go(planManoeuvre(field, order));
  field.logTurn(order.unit, { halted: true });
  temptPursuit(play, opponents, order.unit);
}

function noteFormation(play: Play, { id, formation, frontage }: Unit): void {
  const unit = play.field.unit(id);
  // pestilence.entry: a failed check leaves the ranks as they were.
  if (unit.formation !== formation || unit.frontage !== frontage) return;
  play.field.update(id, {
    missileFigures: formation === "mixedLine" ? standing(unit) - frontage : 0,
  });
  const details = { values: { frontage }, terms: { formation: `Formation.${formation}` } };
  notify(play, "move.turning", "reformed", id, details);
}

export const manoeuvre: Handler<Manoeuvre> = {
  objections: (field, order) => previewManoeuvre(field, order).refusals,

  carryOut(play, order) {
    const { field } = play;
    const id = order.unit;
    const plan = planManoeuvre(field, order);
    const replan = (): MovePlan => planManoeuvre(field, { ...order, upTo: true } as Manoeuvre);
    const go = (way: MovePlan): void => void travel(play, id, way, replan);

    if (!field.battle.turn || !isPresent(plan.end) || plan.legs[0].how === "deploy") {
      for (const leg of plan.legs) place(play, leg);
    } else if (order.type === "withdraw" || order.type === "flee") disengage(play, order, go);
    else {
      if (order.type === "move" && order.forced) {
        field.logTurn(id, { forcedMarch: true });
        addTrigger(play, id, "forcedMarch");
      }
      go(plan);
      if (order.type === "enter" || order.type === "leave") field.logTurn(id, { halted: true });
    }
    if (order.type === "reform") noteFormation(play, plan.end);
  },
};

export const hold: Handler<OrderOf<"hold">> = {
  objections: (field, { unit }) => stepObjections(field.battle, field.unit(unit), MOVEMENT_STEPS),
  carryOut(play, { unit }) {
    play.field.logTurn(unit, { halted: true, freeTurn: false });
    notify(play, "move.allowance", "holds", unit);
  },
};
