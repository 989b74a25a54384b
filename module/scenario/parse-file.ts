import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { parseDocument, visit, type Document } from "yaml";
import { ScenarioError } from "./scenario-error.ts";
import { MOST } from "./schema.ts";

/** The parser's own check compares each key with every other, which a large file cannot afford. */
function checkKeysUnique(document: Document): void {
  visit(document, {
    Map(_key, { items }) {
      const seen = new Set<string>();
      for (const value of items.map(({ key }) => String(key))) {
        if (seen.has(value)) throw new ScenarioError("", "repeatedKey", { value });
        seen.add(value);
      }
    },
  });
}

export function checkSize(file: Blob): void {
  if (file.size > MOST.megabytes * 2 ** 20) {
    throw new ScenarioError("", "tooLarge", { limit: MOST.megabytes });
  }
}

/** A YAML or JSON file's data, for `readScenario`. */
export async function parseScenarioFile(file: Blob): Promise<unknown> {
  checkSize(file);
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()), "utf-8");
  if (text.includes("\ufffd")) throw new ScenarioError("", "wrongEncoding");
  try {
    const document = parseDocument(text, { uniqueKeys: false, merge: true, logLevel: "error" });
    if (document.errors.length) throw document.errors[0];
    checkKeysUnique(document);
    // One roster row may stand for every unit.
    return document.toJS({ maxAliasCount: MOST.units });
  } catch (error) {
    if (error instanceof ScenarioError) throw error;
    const [reason] = (error as Error).message.split(/:?\n/);
    throw new ScenarioError("", "syntax", { reason });
  }
}
