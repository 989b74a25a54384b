import { inOwnLanguage } from "../content/translations.ts";
import { counted, t } from "../i18n.ts";
import type { Phrase, Refusal } from "../rules/battle/events.ts";
import type { SideId } from "../rules/unit/record.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { battleModelOf } from "./battles.ts";
import type { CombatDoc } from "./documents.ts";
import { viewOf } from "./players.ts";

/** What a phrase's units and sides are called. */
export interface Names {
  unit(id: string): string;
  side(id: SideId): string;
}

/** ambush.conceal: a unit that this user may not see has no name. */
export function namesIn(combat: CombatDoc): Names {
  return {
    unit: (id) => viewOf(combat).find(id)?.name ?? t("Orders.unknownUnit"),
    side: (id) => battleModelOf(combat).sides[id].name,
  };
}

/** The names for a unit that is in no battle. */
export function namesFor(unit: Unit): Names {
  return { unit: (id) => (id === unit.id ? unit.name : t("Orders.unknownUnit")), side: () => "" };
}

/** To a tenth, which is as fine as the rules measure. */
export function numberText(value: number): string {
  return String(Math.round(value * 10) / 10).replace("-", "−");
}

export function signed(value: number): string {
  return (value < 0 ? "" : "+") + numberText(value);
}

/** The noun of each value that counts something. Its gap `{hitsCounted}` reads "1 hit" or "2 hits". */
const NOUNS: Record<string, string | undefined> = {
  figures: "figures",
  fallen: "figures",
  hits: "hits",
  wounds: "wounds",
  turns: "turns",
};

/** The plain text of the sentence under `key`, with a phrase in its gaps. */
export function phraseText(key: string, phrase: Omit<Phrase, "rule">, names: Names): string {
  const gaps: Record<string, string> = {};
  for (const [gap, value] of Object.entries(phrase.values ?? {})) {
    gaps[gap] = typeof value === "number" ? numberText(value) : inOwnLanguage(value);
    if (NOUNS[gap]) gaps[`${gap}Counted`] = counted(`Count.${NOUNS[gap]}`, Number(value));
  }
  for (const [gap, term] of Object.entries(phrase.terms ?? {})) gaps[gap] = t(term);
  if (phrase.unit) gaps.unit = names.unit(phrase.unit);
  if (phrase.other) gaps.other = names.unit(phrase.other);
  if (phrase.side) gaps.side = names.side(phrase.side);
  return t(key, gaps);
}

export function refusalText(refusal: Refusal, names: Names): string {
  return phraseText(`Refusal.${refusal.reason}`, refusal, names);
}
