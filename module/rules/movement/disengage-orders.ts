import * as v from "valibot";
import type { Board } from "../battle/board.ts";
import { between } from "../battle/order-fields.ts";
import { notify, type Play } from "../battle/play.ts";
import { temptPursuit } from "../charge/pursuit.ts";
import { enemiesTouching } from "../combat/engagement.ts";
import { MOVEMENT_STEPS } from "../turn/steps.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import { planFlight, planWithdrawal, readyToFlee, takePartingBlows } from "./disengage.ts";
import { manoeuvre, type March } from "./moving.ts";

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
