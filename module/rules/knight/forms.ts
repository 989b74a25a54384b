import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import type { OrderOf } from "../battle/orders.ts";
import { hardRefusal, notify, refusal, type Handler, type Play } from "../battle/play.ts";
import { formationRefusal } from "../formation/formations.ts";
import { affordsShare, shareSpent, withShareSpent } from "../movement/allowance.ts";
import { MOVEMENT_STEPS, stepObjections } from "../turn/steps.ts";
import { isTroop, type Profile } from "../unit/profile.ts";
import { isAloft, type Unit } from "../unit/unit.ts";

const LEAST_HITS = 4;

/** The flying movement of an AD&D eagle. */
export const EAGLE_FLIGHT = 30;

/** knight.forms */
export function canTakeAnimalForm({ animal, hits }: Profile): boolean {
  return animal !== null && hits >= LEAST_HITS;
}

/** Why the unit cannot change form, in a battle or out of one. */
export function* natureObjections(unit: Unit): Iterable<Refusal> {
  const { animal, hits } = unit.profile;
  if (!animal) yield hardRefusal("knight.forms", "notKnight", unit);
  else if (unit.form === "human" && !canTakeAnimalForm(unit.profile)) {
    yield refusal("knight.forms", "tooFewHits", unit, { values: { hits, least: LEAST_HITS } });
  }
  if (isAloft(unit)) yield hardRefusal("knight.forms", "mustLand", unit);
}

function* formObjections(board: Board, unit: Unit): Iterable<Refusal> {
  yield* natureObjections(unit);
  yield* stepObjections(board.battle, unit, ["deployment", ...MOVEMENT_STEPS]);
  if (!board.battle.turn) return;
  if (unit.morale === "routed") yield refusal("morale.rout", "routed", unit);
  if (unit.thisTurn.changedForm) yield refusal("knight.forms", "changedAlready", unit);
  const share = shareSpent(board, unit) + board.rules.formChangeCost;
  if (unit.thisTurn.halted || !affordsShare(board, unit, share)) {
    yield refusal("knight.forms", "noMoveLeft", unit);
  }
}

/** Figures, wounds and morale state carry over, since they belong to neither roster line. */
export function swapForm(play: Play, id: string): Unit {
  const { form, profile } = play.board.unit(id);
  let unit = play.board.update(id, { form: form === "human" ? "animal" : "human" });
  notify(play, "knight.forms", form === "animal" ? "human" : (profile.knighthood ?? "jaguar"), id);
  // formation.special: a formation that needs the weapons of the other form breaks up.
  if (isTroop(profile) && formationRefusal(unit, unit.formation)) {
    unit = play.board.update(id, { formation: "regular", missileFigures: 0 });
  }
  return unit;
}

export const changeForm: Handler<OrderOf<"changeForm">> = {
  objections: (board, { unit }) => formObjections(board, board.unit(unit)),
  carryOut(play, { unit: id }) {
    const { board } = play;
    const share = shareSpent(board, board.unit(id)) + board.rules.formChangeCost;
    const unit = swapForm(play, id);
    if (!board.battle.turn) return;
    board.put(withShareSpent(board, unit, share));
    board.logTurn(id, { changedForm: true });
  },
};
