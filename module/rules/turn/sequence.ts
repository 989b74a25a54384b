import { report, type Play } from "../battle/play.ts";
import { TURN_STEPS, type Step } from "../battle/state.ts";
import { evictGarrisons } from "../building/garrison.ts";
import { runCharges } from "../charge/charging.ts";
import { testDiscipline } from "../charge/declare.ts";
import { resolveAllMelees } from "../combat/fight.ts";
import { ripenSpells } from "../magic/effects.ts";
import { rallyRouters } from "../morale/rally.ts";
import { rollMoraleChecks } from "../morale/step-checks.ts";
import { canBeTested } from "../morale/triggers.ts";
import { BLANK_STEP, SIDE_IDS } from "../unit/record.ts";
import { rollInitiative } from "./initiative.ts";
import { movingSide } from "./steps.ts";
import { isAwaited } from "./to-do.ts";
import { closeTurn, isBlank, openTurn } from "./upkeep.ts";
import { brokenResult, endBattle, judgedResult } from "./victory.ts";

function openStep(play: Play, step: Step): void {
  const { field } = play;
  field.updateBattle({ step, done: [] });
  const side = movingSide(field.battle);
  report(play, { type: "stepOpened", turn: field.battle.turn, step, side });
  if (step === "charge") {
    openTurn(play);
    testDiscipline(play);
  }
  if (step === "initiative") rollInitiative(play);
  if (side) runCharges(play, side);
  if (step === "magic") ripenSpells(play);
  evictGarrisons(play);
}

/** What must be done in a step, whether or not anybody clicked for it. */
function finishStep(play: Play): void {
  const { field } = play;
  const { step, first, initiative } = field.battle;
  const side = movingSide(field.battle);
  if (step === "initiative" && !first) field.updateBattle({ first: initiative });
  if (step === "melee") resolveAllMelees(play);
  if (side) {
    const army = field.units().filter((unit) => unit.side === side);
    rallyRouters(play, army);
  }
  rollMoraleChecks(play, field.units());
  for (const unit of field.units()) {
    // morale.rout: what befell a unit as it broke does not wait for its rally.
    if (unit.triggers.length && !canBeTested(unit)) field.update(unit.id, { triggers: [] });
  }
  for (const { id, thisStep, threat, triggers } of field.units()) {
    const staleThreat = threat && !triggers.length;
    if (isBlank(thisStep, BLANK_STEP) && !staleThreat) continue;
    field.update(id, { thisStep: BLANK_STEP, threat: staleThreat ? null : threat });
  }
}

/** turn.steps: closes the step with its morale checks, and opens the next or ends the battle. */
export function closeStep(play: Play, idle: boolean = false): void {
  const { field } = play;
  const { step, turn, turnLimit } = field.battle;
  finishStep(play);
  report(play, { type: "stepClosed", turn, step, idle });
  const next = step === "deployment" ? undefined : TURN_STEPS[TURN_STEPS.indexOf(step) + 1];
  if (next) return openStep(play, next);

  closeTurn(play);
  const result = turn ? (brokenResult(field) ?? (turn >= turnLimit && judgedResult(field))) : null;
  if (result) return endBattle(play, result);
  field.updateBattle({ turn: turn + 1, initiative: null, first: null });
  openStep(play, "charge");
}

/** Closes steps until one is waiting for somebody. Initiative always is, so this ends. */
export function passIdleSteps(play: Play, idle: boolean): void {
  const { field } = play;
  while (!field.battle.result && !SIDE_IDS.some((side) => isAwaited(field, side))) {
    closeStep(play, idle);
    idle = true;
  }
}
