import type { SideId } from "../unit/record.ts";
import type { Phrase } from "./events.ts";

/** What a phrase's units and sides are called. */
export interface Names {
  unit(id: string): string;
  side(id: SideId): string;
}

interface Translator {
  /** The sentence under a key of `MAZTICA.`, with its gaps filled. */
  t(key: string, values?: Record<string, string | number>): string;
  /** A name that the phrase holds as text. */
  name(text: string): string;
}

/** To a tenth, which is as fine as the rules measure. */
export function numberText(value: number): string {
  return String(Math.round(value * 10) / 10).replace("-", "−");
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
export function fillPhrase(
  { t, name }: Translator,
  key: string,
  phrase: Omit<Phrase, "rule">,
  names: Names,
): string {
  const gaps: Record<string, string> = {};
  for (const [gap, value] of Object.entries(phrase.values ?? {})) {
    gaps[gap] = typeof value === "number" ? numberText(value) : name(value);
    if (!NOUNS[gap]) continue;
    const count = Number(value);
    gaps[`${gap}Counted`] = t(`Count.${NOUNS[gap]}.${count === 1 ? "one" : "many"}`, { count });
  }
  for (const [gap, term] of Object.entries(phrase.terms ?? {})) gaps[gap] = t(term);
  if (phrase.unit) gaps.unit = names.unit(phrase.unit);
  if (phrase.other) gaps.other = names.unit(phrase.other);
  if (phrase.side) gaps.side = names.side(phrase.side);
  return t(key, gaps);
}
