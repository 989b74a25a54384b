import type { Refusal } from "../battle/events.ts";
import { hardRefusal, refusal } from "../battle/play.ts";
import type { Battle, Step } from "../battle/state.ts";
import { otherSide, SIDE_IDS, type SideId } from "../unit/record.ts";
import type { Unit } from "../unit/unit.ts";
import { commandIdOf, isDone, nameOfForce, type Force } from "./side-commands.ts";

export const MOVEMENT_STEPS: readonly Step[] = ["firstMove", "secondMove"];
export const DRILL_STEPS: readonly Step[] = ["deployment", ...MOVEMENT_STEPS];

/** The side whose movement step this is, if it is one. */
export function movingSide({ step, first }: Battle): SideId | null {
  if (step === "firstMove") return first ?? "a";
  return step === "secondMove" ? otherSide(first ?? "a") : null;
}

/** turn.steps: the sides to which this step belongs. */
export function actingSides(battle: Battle): SideId[] {
  if (battle.result) return [];
  const only = battle.step === "initiative" ? battle.initiative : movingSide(battle);
  return only ? [only] : [...SIDE_IDS];
}

export function* sideObjections(battle: Battle, force: Force): Iterable<Refusal> {
  const { side } = force;
  if (!actingSides(battle).includes(side)) {
    yield refusal("turn.steps", "notYourStep", undefined, { side: otherSide(side) });
  } else if (battle.done.includes(side)) {
    yield refusal("turn.steps", "sideDone", undefined, { side });
  } else if (isDone(battle, force)) {
    const values = { name: nameOfForce(battle, force) };
    yield refusal("turn.steps", "commandDone", undefined, { values });
  }
}

/** Why a unit cannot now take an order that belongs to one of `steps`. */
export function* stepObjections(
  battle: Battle,
  unit: Unit,
  steps: readonly Step[],
): Iterable<Refusal> {
  if (!unit.side || unit.profile.kind === "building") {
    yield hardRefusal("building.hits", "building", unit);
  } else if (!steps.includes(battle.step)) {
    yield refusal("turn.steps", "wrongStep", unit, { terms: { step: `Step.${battle.step}` } });
  } else yield* sideObjections(battle, { side: unit.side, command: commandIdOf(battle, unit) });
}
