import * as v from "valibot";
import { unitOrder } from "../battle/define-order.ts";
import { hardRefusal, notify } from "../battle/play.ts";
import { canCapture, playsCaptives } from "./captives.ts";

/** captives.taking: a standing order, like fire at will. */
export const capture = unitOrder({
  type: "capture",
  fields: { on: v.boolean() },
  steps: "any",
  offTable: ["ambush"],
  *objections(board, order) {
    const unit = board.unit(order.unit);
    if (!playsCaptives(board.battle)) yield hardRefusal("captives.taking", "noCaptives");
    else if (!canCapture(unit)) yield hardRefusal("captives.taking", "cannotCapture", unit);
  },
  carryOut(play, { unit, on }) {
    play.board.update(unit, { captures: on });
    notify(play, "captives.taking", on ? "fightsToCapture" : "fightsToKill", unit);
  },
  commands: {
    capture: {
      offered: (board, unit) => playsCaptives(board.battle) && canCapture(unit),
      candidates: (_board, unit) => [{ on: !unit.captures }],
    },
  },
});
