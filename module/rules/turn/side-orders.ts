import { battleOrder } from "../battle/define-order.ts";
import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { side } from "../battle/order-fields.ts";
import { hardRefusal, notify, refusal } from "../battle/play.ts";
import { formationRefusal, frontageRefusal } from "../formation/formations.ts";
import { roomRefusal } from "../movement/room.ts";
import { layoutOf } from "../unit/footprint.ts";
import { isTroop } from "../unit/profile.ts";
import { otherSide, type SideId } from "../unit/record.ts";
import { isBuilding, isPresent } from "../unit/unit.ts";
import { sideObjections } from "./steps.ts";
import { endBattle } from "./victory.ts";

/** A side's deployment must be one that its units could stand in. */
function* deploymentObjections(board: Board, side: SideId): Iterable<Refusal> {
  for (const unit of board.units()) {
    if (unit.side !== side || !isPresent(unit) || isBuilding(unit)) continue;
    const room = roomRefusal(board, unit);
    if (room) yield refusal(room.rule, "badlyDeployed", unit);
    if (!isTroop(unit.profile) || unit.inside) continue;
    const ranks =
      formationRefusal(unit, unit.formation) ??
      frontageRefusal(unit, unit.formation, layoutOf(unit).files);
    if (ranks) yield ranks;
  }
}

export const endStep = battleOrder({
  type: "endStep",
  fields: { side },
  *objections(board, { side }) {
    const { battle } = board;
    for (const objection of sideObjections(battle, side)) yield { ...objection, hard: true };
    if (battle.step === "initiative") yield hardRefusal("turn.initiative", "mustChoose");
    if (battle.step === "deployment") yield* deploymentObjections(board, side);
  },
  carryOut(play, { side }) {
    play.board.updateBattle({ done: [...play.board.battle.done, side] });
  },
});

export const resumeStep = battleOrder({
  type: "resumeStep",
  fields: { side },
  *objections({ battle }, { side }) {
    if (!battle.done.includes(side))
      yield hardRefusal("turn.steps", "sideNotDone", undefined, { side });
  },
  carryOut({ board }, { side }) {
    board.updateBattle({ done: board.battle.done.filter((done) => done !== side) });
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
    } else yield* sideObjections(battle, side);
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
