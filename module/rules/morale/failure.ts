import type { CheckEvent, Hindrance } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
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
import type { HouseRules } from "../house-rules/house-rules.ts";
import type { Trigger } from "../unit/record.ts";
import type { MoraleState } from "../unit/status.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import { Headlong } from "./headlong.ts";
import { runHome } from "./rout.ts";

export const FALL_BACK = 4;

/** The facing that leads away from the main threat: the heaviest blow, or the nearest enemy. */
export function awayFromThreat(board: Board, unit: Unit): number {
  if (unit.threat) return unit.threat.away;
  const [opponent] = enemiesTouching(board, unit);
  if (opponent) return awayFromContact(opponent, unit);
  return awayFrom(nearestEnemy(board, unit) ?? unit, unit);
}

/** What keeps the unit from falling back, if anything does. */
function fallBackHindrance(board: Board, unit: Unit, away: number): Hindrance | undefined {
  if (unit.inside) return { obstacle: "unit", other: unit.inside.building };
  const limit = firstLimit(board, unit, heading(away), FALL_BACK);
  return limit && hindranceOf(limit.refusal);
}

/** morale.failure: the state after a failed check. A disaster routs any unit, and a near miss none. */
export function stateAfterFailure(
  rules: HouseRules,
  state: MoraleState,
  margin: number,
  blocked: boolean,
  triggers: readonly Trigger[] = [],
): MoraleState {
  if (triggers.some(({ kind }) => kind === "panic")) return "routed";
  if (margin >= rules.routMargin) return "routed";
  if (margin < rules.dropMargin) return blocked && state === "good" ? "shaken" : state;
  return state === "good" ? "shaken" : "routed";
}

export function lowerState(play: Play, id: string, morale: MoraleState): void {
  if (morale === play.board.unit(id).morale) return;
  play.board.update(id, { morale });
  if (morale === "routed") notify(play, "morale.rout", "routs", id);
  else notify(play, "morale.shaken", "shaken", id);
}

/** fear.horror: the unit turns and runs its whole MV, in place of falling back. */
function fleeHorror(play: Play, id: string, away: number): void {
  const { board } = play;
  if (board.unit(id).inside) turnOut(play, id);
  const unit = board.unit(id);
  const move = speedOf(board, unit) * board.rules.horrorMove;
  const points = [unit, along(unit, heading(away), move)];
  const path = new Headlong(board, unit, points, [away, unit.facing]);
  const reach = path.reach(move);
  const limit = firstLimit(board, unit, heading(away), reach);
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
  board: Board,
  unit: Unit,
  triggers: readonly Trigger[],
  away: number,
): { flees: boolean; leg?: Leg; blocked: boolean; hindrance?: Hindrance } {
  const flees = triggers.some(({ kind }) => kind === "horror");
  // pestilence.morale: those caught in it stay where they are unless they rout.
  if (flees || triggers.some(({ kind }) => kind === "pestilence")) return { flees, blocked: false };
  const hindrance = fallBackHindrance(board, unit, away);
  if (hindrance) return { flees, blocked: true, hindrance };
  const leg = freeLeg("fallBack", unit, movedBy(unit, heading(away), FALL_BACK));
  return { flees, leg, blocked: false };
}

export function sufferFailure(play: Play, check: CheckEvent, away: number): void {
  const { board } = play;
  const unit = board.unit(check.unit);
  if (!isPresent(unit)) return;
  const { flees, leg, blocked, hindrance } = wayOut(board, unit, check.triggers, away);
  if (blocked) notify(play, "morale.failure", "cannotFallBack", unit.id, hindrance);
  if ((leg || flees) && unit.thisTurn.charge === "struck") {
    board.logTurn(unit.id, { charge: "spent" });
  }

  const state = stateAfterFailure(board.rules, unit.morale, check.margin, blocked, check.triggers);
  lowerState(play, unit.id, state);
  if (state === "routed") {
    // It has run for this step, and tries to rally in its next.
    board.logStep(unit.id, { tried: [...unit.thisStep.tried, "rally"] });
    runHome(play, unit.id);
  } else if (flees) fleeHorror(play, unit.id, away);
  else if (leg) relocate(play, unit.id, [leg]);
}
