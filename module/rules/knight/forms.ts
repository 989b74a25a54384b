import type { Refusal } from "../battle/events.ts";
import type { Field } from "../battle/field.ts";
import type { OrderOf } from "../battle/orders.ts";
import { firm, notify, refusal, type Handler, type Play } from "../battle/play.ts";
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
  if (!animal) yield firm("knight.forms", "notKnight", unit);
  else if (unit.form === "human" && !canTakeAnimalForm(unit.profile)) {
    yield refusal("knight.forms", "tooFewHits", unit, { values: { hits, least: LEAST_HITS } });
  }
  if (isAloft(unit)) yield firm("knight.forms", "mustLand", unit);
}

function* formObjections(field: Field, unit: Unit): Iterable<Refusal> {
  yield* natureObjections(unit);
  yield* stepObjections(field.battle, unit, ["deployment", ...MOVEMENT_STEPS]);
  if (!field.battle.turn) return;
  if (unit.morale === "routed") yield refusal("morale.rout", "routed", unit);
  if (unit.thisTurn.changedForm) yield refusal("knight.forms", "changedAlready", unit);
  const share = shareSpent(field, unit) + field.rules.formChangeCost;
  if (unit.thisTurn.halted || !affordsShare(field, unit, share)) {
    yield refusal("knight.forms", "noMoveLeft", unit);
  }
}

/** Figures, wounds and morale state carry over, since they belong to neither roster line. */
export function swapForm(play: Play, id: string): Unit {
  const { form, profile } = play.field.unit(id);
  let unit = play.field.update(id, { form: form === "human" ? "animal" : "human" });
  notify(play, "knight.forms", form === "animal" ? "human" : (profile.knighthood ?? "jaguar"), id);
  // formation.special: a formation that needs the weapons of the other form breaks up.
  if (isTroop(profile) && formationRefusal(unit, unit.formation)) {
    unit = play.field.update(id, { formation: "regular", missileFigures: 0 });
  }
  return unit;
}

export const changeForm: Handler<OrderOf<"changeForm">> = {
  objections: (field, { unit }) => formObjections(field, field.unit(unit)),
  carryOut(play, { unit: id }) {
    const { field } = play;
    const share = shareSpent(field, field.unit(id)) + field.rules.formChangeCost;
    const unit = swapForm(play, id);
    if (!field.battle.turn) return;
    field.put(withShareSpent(field, unit, share));
    field.logTurn(id, { changedForm: true });
  },
};
