import { namesIn, refusalText } from "../orders/phrase-text.ts";
import type { Refusal } from "../rules/battle/events.ts";
import type { ViewedBattle } from "./viewed-battle.ts";

/** A length to a tenth of an inch, with no trailing zero. */
export function inches(length: number): number {
  return Math.round(length * 10) / 10;
}

export function reasonOf({ combat }: ViewedBattle, refusal: Refusal | undefined): string {
  return refusal ? refusalText(refusal, namesIn(combat)) : "";
}
