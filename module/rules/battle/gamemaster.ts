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
import { hardRefusal, notify, type Handler } from "./play.ts";

const MOST_HITS = LIMITS.hits.max;

export function* checkObjections(unit: Unit): Iterable<Refusal> {
  if (!checksMorale(unit)) yield hardRefusal("hero.stats", "neverChecks", unit);
  else if (unit.morale === "routed") yield hardRefusal("morale.rout", "routed", unit);
}

const closeStep: Handler<OrderOf<"closeStep">> = {
  objections: () => [],
  carryOut: (play) => close(play),
};

const judge: Handler<OrderOf<"judge">> = {
  objections: () => [],
  carryOut: (play) => endBattle(play, brokenResult(play.board) ?? judgedResult(play.board)),
};

const applyHits: Handler<OrderOf<"applyHits">> = {
  *objections(_field, { hits }) {
    if (!Number.isInteger(hits) || hits < 1 || hits > MOST_HITS) {
      yield hardRefusal(null, "badHits", undefined, { values: { most: MOST_HITS } });
    }
  },
  carryOut(play, { unit: target, hits, saves, magic }) {
    const armor = saves ? armorOf(play.board, play.board.unit(target)) : null;
    const attack: Attack = { kind: "hand", unit: null, target, pools: [], armor, figures: [] };
    takeHits(play, target, { hits: rollAttack(play, attack, hits).unsaved, byMagic: magic });
  },
};

const forceCheck: Handler<OrderOf<"forceCheck">> = {
  objections: (board, { unit }) => checkObjections(board.unit(unit)),
  carryOut(play, { unit, modifier }) {
    addTrigger(play, unit, "ordered", modifier);
    checkAtOnce(play, [unit]);
  },
};

/** fear.awe and fear.horror, from a source that only the GM knows of. */
const frighten: Handler<OrderOf<"frighten">> = {
  objections: (board, { unit }) => checkObjections(board.unit(unit)),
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
    if (!name.trim() || adjustmentFault(adjustment) || !timed)
      yield hardRefusal(null, "badAdjustment");
  },
  carryOut(play, { unit, adjustment }) {
    const { name, stat, turns } = adjustment;
    play.board.update(unit, { adjustments: [...play.board.unit(unit).adjustments, adjustment] });
    const values = { name, value: printedAdjustment(adjustment), turns: turns ?? 0 };
    const details = { values, terms: { stat: `AdjustedStat.${stat}` } };
    notify(play, null, turns ? "adjustedFor" : "adjusted", unit, details);
  },
};

const removeAdjustment: Handler<OrderOf<"removeAdjustment">> = {
  *objections(board, { unit, index }) {
    if (!board.unit(unit).adjustments[index]) yield hardRefusal(null, "noChange", { id: unit });
  },
  carryOut(play, { unit, index }) {
    const { adjustments } = play.board.unit(unit);
    play.board.update(unit, { adjustments: adjustments.toSpliced(index, 1) });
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
