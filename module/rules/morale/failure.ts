import type { CheckEvent, Hindrance } from "../battle/events.ts";
import type { Field } from "../battle/field.ts";
import { notify, type Play } from "../battle/play.ts";
import { turnOut } from "../building/garrison.ts";
import { awayFrom, awayFromContact } from "../combat/casualties.ts";
import { enemiesTouching, nearestEnemy } from "../combat/engagement.ts";
import { along, heading } from "../geometry/point.ts";
import { speedOf } from "../movement/allowance.ts";
import { freeLeg, movedBy, type Leg } from "../movement/leg.ts";
import { hindranceOf } from "../movement/obstacles.ts";
import { relocate } from "../movement/relocate.ts";
import { firstLimit } from "../movement/room.ts";
import type { RulesTable } from "../table/rules-table.ts";
import type { Trigger } from "../unit/record.ts";
import type { MoraleState } from "../unit/status.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import { Headlong } from "./headlong.ts";
import { runHome } from "./rout.ts";

export const FALL_BACK = 4;

/** The facing that leads away from the main threat: the heaviest blow, or the nearest enemy. */
export function awayFromThreat(field: Field, unit: Unit): number {
  if (unit.threat) return unit.threat.away;
  const [opponent] = enemiesTouching(field, unit);
  if (opponent) return awayFromContact(opponent, unit);
  return awayFrom(nearestEnemy(field, unit) ?? unit, unit);
}

/** What keeps the unit from falling back, if anything does. */
function fallBackHindrance(field: Field, unit: Unit, away: number): Hindrance | undefined {
  if (unit.inside) return { obstacle: "unit", other: unit.inside.building };
  const limit = firstLimit(field, unit, heading(away), FALL_BACK);
  return limit && hindranceOf(limit.refusal);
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
  const move = speedOf(field, unit) * field.rules.horrorMove;
  const points = [unit, along(unit, heading(away), move)];
  const path = new Headlong(field, unit, points, [away, unit.facing]);
  const reach = path.reach(move);
  const limit = firstLimit(field, unit, heading(away), reach);
  const stop = path.firstStop(limit?.inches ?? reach, 0);
  const hindrance = limit
    ? hindranceOf(limit.refusal)
    : stop?.inches !== reach && path.hindrance({ inches: reach, facing: away });
  if (stop) relocate(play, id, path.legsTo("horror", stop));
  if (hindrance) notify(play, "fear.horror", "stopsShort", id, hindrance);
  else if (reach < move - 0.01) notify(play, "fear.horror", "slowed", id);
}

/** How a unit would give way on a failed check, whatever the margin. */
export function wayOut(
  field: Field,
  unit: Unit,
  triggers: readonly Trigger[],
  away: number,
): { flees: boolean; leg?: Leg; blocked: boolean; hindrance?: Hindrance } {
  const flees = triggers.some(({ kind }) => kind === "horror");
  // pestilence.morale: those caught in it stay where they are unless they rout.
  if (flees || triggers.some(({ kind }) => kind === "pestilence")) return { flees, blocked: false };
  const hindrance = fallBackHindrance(field, unit, away);
  if (hindrance) return { flees, blocked: true, hindrance };
  const leg = freeLeg("fallBack", unit, movedBy(unit, heading(away), FALL_BACK));
  return { flees, leg, blocked: false };
}

export function sufferFailure(play: Play, check: CheckEvent, away: number): void {
  const { field } = play;
  const unit = field.unit(check.unit);
  if (!isPresent(unit)) return;
  const { flees, leg, blocked, hindrance } = wayOut(field, unit, check.triggers, away);
  if (blocked) notify(play, "morale.failure", "cannotFallBack", unit.id, hindrance);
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
