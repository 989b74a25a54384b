import { report, type Play } from "../battle/play.ts";
import { TURN_STEPS, type Step } from "../battle/state.ts";
import { evictGarrisons } from "../building/garrison.ts";
import { runCharges, spendCharges } from "../charge/charging.ts";
import { testDiscipline } from "../charge/declare.ts";
import { freeCaptives } from "../combat/captives.ts";
import { resolveAllMelees } from "../combat/fight.ts";
import { landPendingSpells } from "../magic/effects.ts";
import { rallyRouters } from "../morale/rally.ts";
import { rollMoraleChecks } from "../morale/step-checks.ts";
import { canBeTested } from "../morale/triggers.ts";
import { BLANK_STEP, SIDE_IDS } from "../unit/record.ts";
import { rollInitiative } from "./initiative.ts";
import { doneForTheTurn } from "./side-commands.ts";
import { movingSide } from "./steps.ts";
import { isAwaited } from "./to-do.ts";
import { closeTurn, isBlank, openTurn } from "./upkeep.ts";
import { earlyResult, endBattle, judgedResult } from "./victory.ts";

function openStep(play: Play, step: Step): void {
  const { board } = play;
  board.updateBattle({ step, done: step === "charge" ? [] : doneForTheTurn(board.battle) });
  const side = movingSide(board.battle);
  report(play, { type: "stepOpened", turn: board.battle.turn, step, side });
  if (step === "charge") {
    openTurn(play);
    testDiscipline(play);
  }
  if (step === "initiative") rollInitiative(play);
  if (side) runCharges(play, side);
  if (step === "magic") landPendingSpells(play);
  evictGarrisons(play);
}

/** What must be done in a step, whether or not anybody clicked for it. */
function finishStep(play: Play): void {
  const { board } = play;
  const { step, first, initiative } = board.battle;
  const side = movingSide(board.battle);
  if (step === "initiative" && !first) board.updateBattle({ first: initiative });
  if (step === "melee") resolveAllMelees(play);
  if (side) {
    const army = board.units().filter((unit) => unit.side === side);
    rallyRouters(play, army);
  }
  rollMoraleChecks(play, board.units());
  freeCaptives(play);
  if (step === "melee") spendCharges(play);
  for (const unit of board.units()) {
    // morale.rout: what befell a unit as it broke does not wait for its rally.
    if (unit.triggers.length && !canBeTested(unit)) board.update(unit.id, { triggers: [] });
  }
  for (const { id, thisStep, threat, triggers } of board.units()) {
    const staleThreat = threat && !triggers.length;
    if (isBlank(thisStep, BLANK_STEP) && !staleThreat) continue;
    board.update(id, { thisStep: BLANK_STEP, threat: staleThreat ? null : threat });
  }
}

/** turn.steps: closes the step with its morale checks, and opens the next or ends the battle. */
export function closeStep(play: Play, idle: boolean = false): void {
  const { board } = play;
  const { step, turn, turnLimit } = board.battle;
  finishStep(play);
  report(play, { type: "stepClosed", turn, step, idle });
  const next = step === "deployment" ? undefined : TURN_STEPS[TURN_STEPS.indexOf(step) + 1];
  if (next) return openStep(play, next);

  closeTurn(play);
  const result = turn ? (earlyResult(board) ?? (turn >= turnLimit && judgedResult(board))) : null;
  if (result) return endBattle(play, result);
  board.updateBattle({ turn: turn + 1, initiative: null, first: null });
  openStep(play, "charge");
}

/** Closes steps until one is waiting for somebody. A new turn's initiative always is, so this ends. */
export function passIdleSteps(play: Play, idle: boolean, lastTurn: number = Infinity): void {
  const { board } = play;
  while (
    !board.battle.result &&
    board.battle.turn <= lastTurn &&
    !SIDE_IDS.some((side) => isAwaited(board, side))
  ) {
    closeStep(play, idle);
    idle = true;
  }
}
