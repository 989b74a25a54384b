import { contentLanguage, packOf } from "../../content/packs.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import type { Encoding } from "../../spreadsheets/limits.ts";
import { readRoster, type Roster } from "../../spreadsheets/read-roster.ts";
import { spellEntries } from "./actor-entries.ts";

/** Reads a roster with this world's rules table, its spells, and those of the compendium. */
export async function readWorldRoster(source: string | Blob, encoding?: Encoding): Promise<Roster> {
  const spells = spellEntries([
    ...(await packOf("spells").getDocuments()),
    ...game.items!.contents,
  ]);
  return readRoster(source, {
    language: contentLanguage(),
    rules: currentRules(),
    encoding,
    spells,
  });
}
