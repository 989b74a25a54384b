import type { CheckEvent } from "../battle/events.ts";
import type { Field } from "../battle/field.ts";
import { notify, type Play } from "../battle/play.ts";
import { turnOut } from "../building/garrison.ts";
import { awayFrom, awayFromContact } from "../combat/casualties.ts";
import { enemiesTouching, nearestEnemy } from "../combat/engagement.ts";
import { heading } from "../geometry/point.ts";
import { speedOf } from "../movement/allowance.ts";
import { freeLeg, movedBy, type Leg } from "../movement/leg.ts";
import { relocate } from "../movement/relocate.ts";
import { firstLimit } from "../movement/room.ts";
import type { RulesTable } from "../table/rules-table.ts";
import type { TriggerKind } from "../unit/record.ts";
import type { MoraleState } from "../unit/status.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import { legToRoom, runHome, runOver } from "./rout.ts";

export const FALL_BACK = 4;

/** The facing that leads away from the main threat: the heaviest blow, or the nearest enemy. */
export function awayFromThreat(field: Field, unit: Unit): number {
  if (unit.threat) return unit.threat.away;
  const [opponent] = enemiesTouching(field, unit);
  if (opponent) return awayFromContact(opponent, unit);
  return awayFrom(nearestEnemy(field, unit) ?? unit, unit);
}

/** The unit's fall-back, or nothing if its way is blocked. */
export function fallBackLeg(field: Field, unit: Unit, away: number): Leg | undefined {
  if (unit.inside || firstLimit(field, unit, heading(away), FALL_BACK)) return undefined;
  return freeLeg("fallBack", unit, movedBy(unit, heading(away), FALL_BACK));
}

/** morale.failure: the state after a failed check, which is one lower at most. */
export function stateAfterFailure(
  rules: RulesTable,
  state: MoraleState,
  margin: number,
  blocked: boolean,
): MoraleState {
  if (margin < rules.dropMargin && !blocked) return state;
  return state === "good" ? "shaken" : "routed";
}

export function lowerState(play: Play, id: string, morale: MoraleState): void {
  if (morale === play.field.unit(id).morale) return;
  play.field.update(id, { morale });
  if (morale === "routed") notify(play, "morale.rout", "routs", id);
  else notify(play, "morale.shaken", "shaken", id);
}

/** fear.horror: the unit turns and runs its whole MV, in place of falling back. */
function fleeHorror(play: Play, id: string, away: number): void {
  const { field } = play;
  if (field.unit(id).inside) turnOut(play, id);
  const unit = field.unit(id);
  const full = runOver(field, unit, away, speedOf(field, unit) * field.rules.horrorMove);
  const inches = firstLimit(field, unit, heading(away), full)?.inches ?? full;
  relocate(play, id, legToRoom(field, unit, "horror", { course: away, facing: away, inches }));
}

export function sufferFailure(play: Play, check: CheckEvent, away: number): void {
  const { field } = play;
  const unit = field.unit(check.unit);
  if (!isPresent(unit)) return;
  const has = (kind: TriggerKind): boolean => check.triggers.some((each) => each.kind === kind);
  // pestilence.morale: those caught in it stay where they are unless they rout.
  const givesGround = !has("pestilence") && !has("horror");
  const leg = givesGround ? fallBackLeg(field, unit, away) : undefined;
  const blocked = givesGround && !leg;
  if (blocked) notify(play, "morale.failure", "cannotFallBack", unit.id);

  const state = stateAfterFailure(field.rules, unit.morale, check.margin, blocked);
  lowerState(play, unit.id, state);
  if (state === "routed") {
    // It has run for this step, and tries to rally in its next.
    field.logStep(unit.id, { tried: [...unit.thisStep.tried, "rally"] });
    runHome(play, unit.id);
  } else if (has("horror")) fleeHorror(play, unit.id, away);
  else if (leg) relocate(play, unit.id, [leg]);
}
