import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { LANGUAGES, type Pack, type LocalizedText } from "../../module/content/catalogue.ts";

/** Runs a step of the build, and names the place in the sources if it fails. */
export function at<Result>(place: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`, { cause: error });
  }
}

/** Reads each file of `packs/<pack>/`, in the order of their names. */
export function readSources<Source, Result>(
  pack: Pack,
  read: (source: Source) => Result,
): Result[] {
  return readdirSync(`packs/${pack}`)
    .sort()
    .map((file) => `packs/${pack}/${file}`)
    .map((path) => at(path, () => read(parse(readFileSync(path, "utf8")))));
}

export function checkKey(key: string): void {
  if (!/^[a-z][a-zA-Z0-9]{0,15}$/.test(key)) {
    throw new Error(`the key "${key}" must be 1 to 16 letters and digits`);
  }
}

export function checkFields(source: object, known: readonly string[]): void {
  const unknown = Object.keys(source).filter((field) => !known.includes(field));
  if (unknown.length) throw new Error(`unknown key ${unknown.join(", ")}`);
}

export function checkLocalized(what: string, text: LocalizedText | undefined): void {
  const missing = LANGUAGES.filter((language) => !text?.[language]?.trim());
  if (missing.length) throw new Error(`${what} has no text in ${missing.join(", ")}`);
  checkFields(text!, LANGUAGES);
}

export function inEveryLanguage(text: (language: keyof LocalizedText) => string): LocalizedText {
  return Object.fromEntries(
    LANGUAGES.map((language) => [language, text(language)]),
  ) as LocalizedText;
}
