import * as v from "valibot";
import { battleOrder } from "../battle/define-order.ts";
import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { side, text } from "../battle/order-fields.ts";
import { hardRefusal, notify, refusal } from "../battle/play.ts";
import { formationRefusal, frontageRefusal } from "../formation/formations.ts";
import { roomRefusal } from "../movement/room.ts";
import { layoutOf } from "../unit/footprint.ts";
import { isTroop } from "../unit/profile.ts";
import { otherSide } from "../unit/record.ts";
import { isBuilding, isPresent } from "../unit/unit.ts";
import { commandIdOf, doneKey, findCommand, turnKeys, type Force } from "./side-commands.ts";
import { sideObjections } from "./steps.ts";
import { endBattle } from "./victory.ts";

/** A side's deployment must be one that its units could stand in. */
function* deploymentObjections(board: Board, { side, command }: Force): Iterable<Refusal> {
  for (const unit of board.units()) {
    if (unit.side !== side || !isPresent(unit) || isBuilding(unit)) continue;
    if (command !== undefined && commandIdOf(board.battle, unit) !== command) continue;
    const room = roomRefusal(board, unit);
    if (room) yield refusal(room.rule, "badlyDeployed", unit);
    if (!isTroop(unit.profile) || unit.inside) continue;
    const ranks =
      formationRefusal(unit, unit.formation) ??
      frontageRefusal(unit, unit.formation, layoutOf(unit).files);
    if (ranks) yield ranks;
  }
}

/** With no `command`, the whole side. */
const force = { side, command: v.optional(text) };

function* endingObjections({ battle }: Board, order: Force): Iterable<Refusal> {
  if (order.command && !findCommand(battle, order)) {
    yield hardRefusal("turn.steps", "noSuchCommand", undefined, { side: order.side });
  }
  for (const objection of sideObjections(battle, order)) yield { ...objection, hard: true };
}

export const endStep = battleOrder({
  type: "endStep",
  fields: force,
  *objections(board, order) {
    const { battle } = board;
    yield* endingObjections(board, order);
    if (battle.step === "initiative") yield hardRefusal("turn.initiative", "mustChoose");
    if (battle.step === "deployment") yield* deploymentObjections(board, order);
  },
  carryOut({ board }, order) {
    board.updateBattle({ done: [...board.battle.done, doneKey(order)] });
  },
});

/** Ends this step and the rest of the turn's. If it wins the initiative, the side moves first. */
export const endTurn = battleOrder({
  type: "endTurn",
  fields: force,
  *objections(board, order) {
    yield* endingObjections(board, order);
    if (!board.battle.turn) {
      yield hardRefusal("turn.steps", "wrongStep", undefined, {
        terms: { step: "Step.deployment" },
      });
    }
  },
  carryOut({ board }, order) {
    board.updateBattle({ done: [...board.battle.done, ...turnKeys(order)] });
  },
});

/** A side that resumes the step does so with all its commands. */
function isResumed(key: string, order: Force): boolean {
  const isOfItsCommands = order.command === undefined && key.startsWith(`${order.side}:`);
  return isOfItsCommands || turnKeys(order).includes(key);
}

export const resumeStep = battleOrder({
  type: "resumeStep",
  fields: force,
  *objections({ battle }, order) {
    const { side, command } = order;
    if (command !== undefined && battle.done.includes(side)) {
      yield hardRefusal("turn.steps", "sideDone", undefined, { side });
    } else if (!battle.done.some((key) => isResumed(key, order))) {
      yield hardRefusal("turn.steps", "sideNotDone", undefined, { side });
    }
  },
  carryOut({ board }, order) {
    board.updateBattle({ done: board.battle.done.filter((key) => !isResumed(key, order)) });
  },
});

export const chooseFirst = battleOrder({
  type: "chooseFirst",
  fields: { side, first: side },
  *objections({ battle }, { side }) {
    if (battle.step !== "initiative") {
      yield hardRefusal("turn.steps", "wrongStep", undefined, {
        terms: { step: `Step.${battle.step}` },
      });
    } else yield* sideObjections(battle, { side });
  },
  carryOut(play, { first }) {
    play.board.updateBattle({ first });
    notify(play, "turn.initiative", "movesFirst", undefined, { side: first });
  },
});

export const concede = battleOrder({
  type: "concede",
  fields: { side },
  objections: () => [],
  carryOut: (play, { side }) => endBattle(play, { winner: otherSide(side), verdict: "conceded" }),
});
