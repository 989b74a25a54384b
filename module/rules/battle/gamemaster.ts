import { armorOf } from "../combat/armor.ts";
import { takeHits } from "../combat/casualties.ts";
import { rollAttack } from "../combat/roll.ts";
import { awe } from "../morale/first-shock.ts";
import { checkAtOnce } from "../morale/step-checks.ts";
import { addTrigger } from "../morale/triggers.ts";
import { closeStep as close } from "../turn/sequence.ts";
import { brokenResult, endBattle, judgedResult } from "../turn/victory.ts";
import { adjustmentFault, printedAdjustment } from "../unit/adjustments.ts";
import { LIMITS } from "../unit/profile.ts";
import { checksMorale, type Unit } from "../unit/unit.ts";
import type { Attack, Refusal } from "./events.ts";
import type { OrderOf } from "./orders.ts";
import { firm, notify, type Handler } from "./play.ts";

const MOST_HITS = LIMITS.hits.max;

export function* checkObjections(unit: Unit): Iterable<Refusal> {
  if (!checksMorale(unit)) yield firm("hero.stats", "neverChecks", unit);
  else if (unit.morale === "routed") yield firm("morale.rout", "routed", unit);
}

const closeStep: Handler<OrderOf<"closeStep">> = {
  objections: () => [],
  carryOut: (play) => close(play),
};

const judge: Handler<OrderOf<"judge">> = {
  objections: () => [],
  carryOut: (play) => endBattle(play, brokenResult(play.field) ?? judgedResult(play.field)),
};

const applyHits: Handler<OrderOf<"applyHits">> = {
  *objections(_field, { hits }) {
    if (!Number.isInteger(hits) || hits < 1 || hits > MOST_HITS) {
      yield firm(null, "badHits", undefined, { values: { most: MOST_HITS } });
    }
  },
  carryOut(play, { unit: target, hits, saves, magic }) {
    const armor = saves ? armorOf(play.field.unit(target)) : null;
    const attack: Attack = { kind: "hand", unit: null, target, pools: [], armor, figures: [] };
    takeHits(play, target, { hits: rollAttack(play, attack, hits).unsaved, byMagic: magic });
  },
};

const forceCheck: Handler<OrderOf<"forceCheck">> = {
  objections: (field, { unit }) => checkObjections(field.unit(unit)),
  carryOut(play, { unit, modifier }) {
    addTrigger(play, unit, "ordered", modifier);
    checkAtOnce(play, [unit]);
  },
};

/** fear.awe and fear.horror, from a source that only the GM knows of. */
const frighten: Handler<OrderOf<"frighten">> = {
  objections: (field, { unit }) => checkObjections(field.unit(unit)),
  carryOut(play, { unit, fear, modifier }) {
    if (fear === "awe") return awe(play, unit, "awe", modifier);
    addTrigger(play, unit, "horror", modifier);
    checkAtOnce(play, [unit]);
  },
};

const addAdjustment: Handler<OrderOf<"addAdjustment">> = {
  *objections(_field, { adjustment }) {
    const { name, turns } = adjustment;
    const timed = turns === null || (Number.isInteger(turns) && turns > 0);
    if (!name.trim() || adjustmentFault(adjustment) || !timed) yield firm(null, "badAdjustment");
  },
  carryOut(play, { unit, adjustment }) {
    const { name, stat, turns } = adjustment;
    play.field.update(unit, { adjustments: [...play.field.unit(unit).adjustments, adjustment] });
    const values = { name, value: printedAdjustment(adjustment), turns: turns ?? 0 };
    const details = { values, terms: { stat: `AdjustedStat.${stat}` } };
    notify(play, null, turns ? "adjustedFor" : "adjusted", unit, details);
  },
};

const removeAdjustment: Handler<OrderOf<"removeAdjustment">> = {
  *objections(field, { unit, index }) {
    if (!field.unit(unit).adjustments[index]) yield firm(null, "noChange", { id: unit });
  },
  carryOut(play, { unit, index }) {
    const { adjustments } = play.field.unit(unit);
    play.field.update(unit, { adjustments: adjustments.toSpliced(index, 1) });
    notify(play, null, "unadjusted", unit, { values: { name: adjustments[index].name } });
  },
};

export const GAMEMASTER_HANDLERS = {
  closeStep,
  judge,
  applyHits,
  forceCheck,
  frighten,
  addAdjustment,
  removeAdjustment,
};
