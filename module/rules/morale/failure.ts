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
import { firstLimit, obstaclesNear, type Limit } from "../movement/room.ts";
import type { RulesTable } from "../table/rules-table.ts";
import type { Trigger } from "../unit/record.ts";
import type { MoraleState } from "../unit/status.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import { legToRoom, runHome, runOver } from "./rout.ts";

const FALL_BACK = 4;

/** The facing that leads away from the main threat: the heaviest blow, or the nearest enemy. */
export function awayFromThreat(field: Field, unit: Unit): number {
  if (unit.threat) return unit.threat.away;
  const [opponent] = enemiesTouching(field, unit);
  if (opponent) return awayFromContact(opponent, unit);
  return awayFrom(nearestEnemy(field, unit) ?? unit, unit);
}

/** Friends in ambush are no obstacle to a unit that gives way, since its halt would betray them. */
function forcedLimit(field: Field, unit: Unit, away: number, inches: number): Limit | undefined {
  const obstacles = obstaclesNear(field, unit, inches).filter(isPresent);
  return firstLimit(field, unit, heading(away), inches, obstacles);
}

/** The unit's fall-back, or nothing if its way is blocked. */
function fallBackLeg(field: Field, unit: Unit, away: number): Leg | undefined {
  if (unit.inside || forcedLimit(field, unit, away, FALL_BACK)) return undefined;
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
  const inches = forcedLimit(field, unit, away, full)?.inches ?? full;
  relocate(play, id, legToRoom(field, unit, "horror", { course: away, facing: away, inches }));
}

/** How a unit would give way on a failed check, whatever the margin. */
export function wayOut(
  field: Field,
  unit: Unit,
  triggers: readonly Trigger[],
  away: number,
): { flees: boolean; leg?: Leg; blocked: boolean } {
  const flees = triggers.some(({ kind }) => kind === "horror");
  // pestilence.morale: those caught in it stay where they are unless they rout.
  if (flees || triggers.some(({ kind }) => kind === "pestilence")) return { flees, blocked: false };
  const leg = fallBackLeg(field, unit, away);
  return { flees, leg, blocked: !leg };
}

export function sufferFailure(play: Play, check: CheckEvent, away: number): void {
  const { field } = play;
  const unit = field.unit(check.unit);
  if (!isPresent(unit)) return;
  const { flees, leg, blocked } = wayOut(field, unit, check.triggers, away);
  if (blocked) notify(play, "morale.failure", "cannotFallBack", unit.id);
  if ((leg || flees) && unit.thisTurn.charge === "struck") {
    field.logTurn(unit.id, { charge: "spent" });
  }

  const state = stateAfterFailure(field.rules, unit.morale, check.margin, blocked);
  lowerState(play, unit.id, state);
  if (state === "routed") {
    // It has run for this step, and tries to rally in its next.
    field.logStep(unit.id, { tried: [...unit.thisStep.tried, "rally"] });
    runHome(play, unit.id);
  } else if (flees) fleeHorror(play, unit.id, away);
  else if (leg) relocate(play, unit.id, [leg]);
}
