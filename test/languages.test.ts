import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLanguage, type Strings } from "../tools/build/languages.ts";

/** Each string's key, with the names of the gaps that it leaves. */
function gapsByKey(strings: Strings, path = ""): [string, string[]][] {
  return Object.entries(strings).flatMap(([key, value]) => {
    if (typeof value === "object") return gapsByKey(value, `${path}${key}.`);
    return [[path + key, [...new Set(value.match(/{\w+}/g))].sort()]];
  });
}

function practiceLanguage(language: string): Strings {
  return JSON.parse(readFileSync(`practice/lang/${language}.json`, "utf8"));
}

test.each([
  ["the system", readLanguage],
  ["the practice table", practiceLanguage],
])("English and Chinese have the same keys and placeholders in %s", (_name, read) => {
  const english = Object.fromEntries(gapsByKey(read("en")));
  expect(Object.keys(english)).not.toHaveLength(0);
  expect(Object.fromEntries(gapsByKey(read("cn")))).toEqual(english);
});

test("every key that the code or a template spells out has a string", () => {
  // A data model names only the prefix of its fields' keys.
  const known = new Set(gapsByKey(readLanguage("en")).map(([key]) => key.split(".FIELDS.")[0]));
  const source = ["module", "templates"]
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`),
    )
    .filter((path) => /\.(ts|hbs)$/.test(path))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");
  const spelled = source.matchAll(/(?:\bt\(\s*"|(?<!concat )["']MAZTICA\.)([\w.-]*\w)["']/g);
  const keys = [...spelled].map(([, key]) => `MAZTICA.${key}`);
  expect(keys).not.toHaveLength(0);
  expect(keys.filter((key) => !known.has(key))).toEqual([]);
});
