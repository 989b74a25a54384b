import cnSpreadsheets from "../../lang/cn/spreadsheets.json";
import cnValidity from "../../lang/cn/validity.json";
import cnVocabulary from "../../lang/cn/vocabulary.json";
import enSpreadsheets from "../../lang/en/spreadsheets.json";
import enValidity from "../../lang/en/validity.json";
import enVocabulary from "../../lang/en/vocabulary.json";
import type { Language } from "../content/catalogue.ts";
import { fillGaps } from "../rules/sentence.ts";

/** The reader knows every language at once, and runs without Foundry, so it bundles its words. */
const WORDS = {
  en: { ...enVocabulary.MAZTICA, ...enSpreadsheets.MAZTICA },
  cn: { ...cnVocabulary.MAZTICA, ...cnSpreadsheets.MAZTICA },
};

const SENTENCES = {
  en: { ...WORDS.en.RosterProblem, ...enValidity.MAZTICA.Invalid },
  cn: { ...WORDS.cn.RosterProblem, ...cnValidity.MAZTICA.Invalid },
};

/** A message quotes a cell only this far. */
const LONGEST_QUOTE = 200;

export type Subject = Exclude<keyof typeof WORDS.en, "Rule">;
export type Cause = keyof typeof SENTENCES.en;
export type Values = Record<string, string | number>;

export function label(language: Language, subject: Subject, key: string): string {
  return (WORDS[language][subject] as Record<string, string>)[key];
}

export function sentence(language: Language, cause: Cause, values: Values): string {
  return fillGaps(SENTENCES[language][cause], (name) =>
    String(values[name]).slice(0, name === "value" ? LONGEST_QUOTE : undefined),
  );
}

/** A word without what people vary: case, width, spaces, punctuation and a plural's `s`. */
export function gist(word: string): string {
  const letters = word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  return letters.length > 3 ? letters.replace(/s$/, "") : letters;
}

/** Each key by the gist of its own name, its label in every language, and its synonyms. */
export function glossary<Key extends string>(
  subject: Subject,
  keys: readonly Key[],
  synonyms: Partial<Record<Key, string>> = {},
): Map<string, Key> {
  const entries = keys.flatMap((key) => {
    const labels = [label("en", subject, key), label("cn", subject, key)];
    const words = [key, ...labels, ...(synonyms[key]?.split(",") ?? [])];
    return words.map((word) => [gist(word), key] as const);
  });
  return new Map(entries);
}
