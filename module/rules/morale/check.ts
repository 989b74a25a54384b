import type { CheckEvent, Rating, Refusal } from "../battle/events.ts";
import { hardRefusal, report, type Play } from "../battle/play.ts";
import type { RuleId } from "../rule-ids.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import type { Gate, Trigger } from "../unit/record.ts";
import { checksMorale, type Unit } from "../unit/unit.ts";

export const MORALE_DICE = { count: 2, faces: 10 } as const;

const CHECK_RULES: Record<CheckEvent["purpose"], RuleId> = {
  morale: "morale.check",
  rally: "morale.rally",
  charge: "charge.move",
  discipline: "charge.discipline",
  pestilence: "pestilence.entry",
};

/** morale.check: by how much a roll fails; 0 for a pass. */
export function marginOf(rules: HouseRules, morale: number, roll: number): number {
  return Math.max(0, roll - (rules.passOnEqual ? morale : morale - 1));
}

/** magic.gifts: some last only until the next check. */
function spendGifts({ board }: Play, id: string): void {
  const { grants } = board.unit(id);
  const lasting = grants.filter(({ once }) => !once);
  if (lasting.length < grants.length) board.update(id, { grants: lasting });
}

export function rollCheck(
  play: Play,
  unit: string,
  purpose: CheckEvent["purpose"],
  morale: Rating,
  triggers: readonly Trigger[] = [],
): CheckEvent {
  const rolls = play.dice(MORALE_DICE.count, MORALE_DICE.faces);
  const margin = marginOf(play.board.rules, morale.value, rolls[0] + rolls[1]);
  const check = { rule: CHECK_RULES[purpose], unit, purpose, triggers, morale, rolls, margin };
  const event: CheckEvent = { type: "check", ...check, passed: !margin };
  report(play, event);
  if (purpose === "morale" || purpose === "rally") spendGifts(play, unit);
  return event;
}

/** morale.gates: a check that only permits something. It does not use up the step's check. */
export function passesGate(play: Play, id: string, gate: Gate, morale: Rating): boolean {
  const { passed } = rollCheck(play, id, gate, morale);
  const log = play.board.unit(id).thisStep;
  const tried = [...log.tried, gate];
  play.board.logStep(id, { tried, passed: passed ? [...log.passed, gate] : log.passed });
  return passed;
}

export function* checkObjections(unit: Unit): Iterable<Refusal> {
  if (!checksMorale(unit)) yield hardRefusal("hero.stats", "neverChecks", unit);
  else if (unit.morale === "routed") yield hardRefusal("morale.rout", "routed", unit);
}
