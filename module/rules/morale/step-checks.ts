import { notify, type Play } from "../battle/play.ts";
import type { Unit } from "../unit/unit.ts";
import { rollCheck } from "./check.ts";
import { awayFromThreat, sufferFailure } from "./failure.ts";
import { markFaced } from "./first-shock.ts";
import { moraleRating } from "./modifiers.ts";
import { canBeTested } from "./triggers.ts";

/**
 * morale.cumulative: one check for each of these units that has triggers and has not checked in
 * this step. All are rolled before any unit gives way.
 */
export function rollMoraleChecks(play: Play, units: readonly Unit[]): void {
  const { board } = play;
  const due = units.filter(
    (unit) => unit.triggers.length && !unit.thisStep.checked && canBeTested(unit),
  );
  const checks = due.map((unit) => {
    const morale = moraleRating(board, unit, unit.triggers);
    const check = rollCheck(play, unit.id, "morale", morale, unit.triggers);
    if (check.passed && unit.triggers.some(({ kind }) => kind === "gunpowder")) {
      markFaced(board, unit.id, "gunpowder");
      notify(play, "shock.gunpowder", "bravesGunpowder", unit.id);
    }
    board.update(unit.id, { triggers: [], threat: null });
    board.logStep(unit.id, { checked: true });
    return { check, away: check.passed ? 0 : awayFromThreat(board, unit) };
  });
  for (const { check, away } of checks) {
    if (!check.passed) sufferFailure(play, check, away);
  }
}

/** A check that cannot wait, even for a unit that has had its one for the step. */
export function checkAtOnce(play: Play, ids: readonly string[]): void {
  const due = ids.filter((id) => canBeTested(play.board.unit(id)));
  const units = due.map((id) => play.board.logStep(id, { checked: false }));
  rollMoraleChecks(play, units);
}
