import * as v from "valibot";
import { armorOf } from "../combat/armor.ts";
import { takeHits } from "../combat/casualties.ts";
import { rollAttack } from "../combat/roll.ts";
import { group } from "../fields/field.ts";
import { schemaOf } from "../fields/schema.ts";
import { checkObjections } from "../morale/check.ts";
import { awe } from "../morale/first-shock.ts";
import { checkAtOnce } from "../morale/step-checks.ts";
import { addTrigger } from "../morale/triggers.ts";
import { closeStep as close } from "../turn/sequence.ts";
import { earlyResult, endBattle, judgedResult } from "../turn/victory.ts";
import { adjustmentFault, printedAdjustment } from "../unit/adjustments.ts";
import { LIMITS } from "../unit/profile.ts";
import { ADJUSTMENT_FIELDS } from "../unit/status.ts";
import { gamemasterOrder } from "./define-order.ts";
import type { Attack } from "./events.ts";
import { text, whole } from "./order-fields.ts";
import { hardRefusal, notify } from "./play.ts";

const MOST_HITS = LIMITS.hits.max;

/** Closes the step for both sides. */
export const closeStep = gamemasterOrder({
  type: "closeStep",
  fields: {},
  objections: () => [],
  carryOut: (play) => close(play),
});

/** Ends the battle now, judged as at the turn limit. */
export const judge = gamemasterOrder({
  type: "judge",
  fields: {},
  objections: () => [],
  carryOut: (play) => endBattle(play, earlyResult(play.board) ?? judgedResult(play.board)),
});

export const applyHits = gamemasterOrder({
  type: "applyHits",
  fields: { unit: text, hits: whole(0, 9999), saves: v.boolean(), magic: v.boolean() },
  *objections(_board, { hits }) {
    if (!Number.isInteger(hits) || hits < 1 || hits > MOST_HITS) {
      yield hardRefusal(null, "badHits", undefined, { values: { most: MOST_HITS } });
    }
  },
  carryOut(play, { unit: target, hits, saves, magic }) {
    const armor = saves ? armorOf(play.board, play.board.unit(target)) : null;
    const attack: Attack = { kind: "hand", unit: null, target, pools: [], armor, figures: [] };
    takeHits(play, target, { hits: rollAttack(play, attack, hits).unsaved, byMagic: magic });
  },
});

export const forceCheck = gamemasterOrder({
  type: "forceCheck",
  fields: { unit: text, modifier: whole(-99, 99) },
  objections: (board, { unit }) => checkObjections(board.unit(unit)),
  carryOut(play, { unit, modifier }) {
    addTrigger(play, unit, "ordered", modifier);
    checkAtOnce(play, [unit]);
  },
});

/** fear.awe and fear.horror, from a source that only the GM knows of. */
export const frighten = gamemasterOrder({
  type: "frighten",
  fields: { unit: text, fear: v.picklist(["awe", "horror"]), modifier: whole(-99, 99) },
  objections: (board, { unit }) => checkObjections(board.unit(unit)),
  carryOut(play, { unit, fear, modifier }) {
    if (fear === "awe") return awe(play, unit, "awe", modifier);
    addTrigger(play, unit, "horror", modifier);
    checkAtOnce(play, [unit]);
  },
});

export const addAdjustment = gamemasterOrder({
  type: "addAdjustment",
  fields: {
    unit: text,
    adjustment: v.intersect([schemaOf(group(ADJUSTMENT_FIELDS)), v.object({ name: text })]),
  },
  offTable: ["ambush", "reserve"],
  *objections(_board, { adjustment }) {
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
});

export const removeAdjustment = gamemasterOrder({
  type: "removeAdjustment",
  fields: { unit: text, index: whole(0, 9999) },
  offTable: ["ambush", "reserve"],
  *objections(board, { unit, index }) {
    if (!board.unit(unit).adjustments[index]) yield hardRefusal(null, "noChange", { id: unit });
  },
  carryOut(play, { unit, index }) {
    const { adjustments } = play.board.unit(unit);
    play.board.update(unit, { adjustments: adjustments.toSpliced(index, 1) });
    notify(play, null, "unadjusted", unit, { values: { name: adjustments[index].name } });
  },
});
