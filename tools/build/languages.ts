import { readdirSync, readFileSync } from "node:fs";

export interface Strings {
  [key: string]: string | Strings;
}

function merge(into: Strings, from: Strings, path: string): void {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    if (present === undefined) into[key] = value;
    else if (typeof present === "object" && typeof value === "object") {
      merge(present, value, `${path}.${key}`);
    } else throw new Error(`${path}.${key} is translated twice`);
  }
}

/** Joins a language's files, one per subject, into the single file that Foundry loads. */
export function readLanguage(language: string): Strings {
  const strings: Strings = {};
  for (const file of readdirSync(`lang/${language}`).sort()) {
    merge(strings, JSON.parse(readFileSync(`lang/${language}/${file}`, "utf8")), language);
  }
  return strings;
}
