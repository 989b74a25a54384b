import type { Dice } from "../dice.ts";
import type { RuleId } from "../rule-ids.ts";
import type { BattleEvent, Notice, Phrase, Refusal } from "./events.ts";
import type { MutableBoard } from "./board.ts";
import { isConcealed } from "./view.ts";

/** An order being carried out: the board that it changes, its dice, and its events so far. */
export interface Play {
  board: MutableBoard;
  dice: Dice;
  newId(): string;
  events: BattleEvent[];
}

/** Whatever befalls a unit in ambush or in reserve is its own side's secret. */
export function report(play: Play, event: BattleEvent): void {
  const id = event.type === "overruled" ? event.refusal.unit : "unit" in event && event.unit;
  const unit = id ? play.board.find(id) : undefined;
  play.events.push(unit?.side && isConcealed(unit) ? { ...event, secret: unit.side } : event);
}

type Details = Omit<Phrase, "rule" | "unit">;

export function notify(
  play: Play,
  rule: RuleId | null,
  notice: Notice["notice"],
  unit?: string,
  details?: Details & Pick<BattleEvent, "secret">,
): void {
  report(play, { type: "notice", rule, notice, ...(unit && { unit }), ...details });
}

export function refusal(
  rule: RuleId | null,
  reason: Refusal["reason"],
  unit?: { id: string },
  details?: Details,
): Refusal {
  return { rule, reason, ...(unit && { unit: unit.id }), ...details };
}

/** The same refusal, which the GM cannot overrule. */
export function hardened(objection: Refusal): Refusal {
  return { hard: true, ...objection };
}

export function hardRefusal(...parts: Parameters<typeof refusal>): Refusal {
  return hardened(refusal(...parts));
}

export function firstOf<Item>(items: Iterable<Item>): Item | undefined {
  for (const item of items) return item;
  return undefined;
}

/** A length as a card shows it. */
export function rounded(inches: number): number {
  return Math.round(inches * 100 + 1e-4) / 100;
}
