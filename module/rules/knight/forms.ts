import type { Refusal } from "../battle/events.ts";
import { hardRefusal, notify, refusal, type Play } from "../battle/play.ts";
import { formationRefusal } from "../formation/formations.ts";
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
