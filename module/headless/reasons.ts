import * as v from "valibot";
import rules from "../../lang/en/rules.json";
import vocabulary from "../../lang/en/vocabulary.json";
import type { Board } from "../rules/battle/board.ts";
import type { Refusal } from "../rules/battle/events.ts";
import { fillPhrase } from "../rules/battle/phrase.ts";
import { fillGaps } from "../rules/sentence.ts";

function t(key: string, values: Record<string, string | number> = {}): string {
  const lookUp = (strings: unknown): unknown =>
    key.split(".").reduce((within, step) => (within as Record<string, unknown>)?.[step], strings);
  const sentence = String(lookUp(rules.MAZTICA) ?? lookUp(vocabulary.MAZTICA));
  return fillGaps(sentence, (gap) => values[gap]);
}

/** A refusal in English, as Foundry would word it for the GM. */
export function reasonOf(board: Board, refusal: Refusal): string {
  return fillPhrase({ t, name: String }, `Refusal.${refusal.reason}`, refusal, {
    unit: (id) => board.find(id)?.name ?? id,
    side: (id) => board.battle.sides[id].name,
  });
}

/** The first fault in a caller's order or log, with its key. */
export function faultOf(what: string, [issue]: v.BaseIssue<unknown>[]): string {
  const key = v.getDotPath(issue);
  return `The ${what}${key ? `'s "${key}"` : ""} is not valid. ${issue.message}.`;
}
