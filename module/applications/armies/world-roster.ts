import { contentLanguage, packOf } from "../../content/packs.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import type { Encoding } from "../../spreadsheets/limits.ts";
import { readRoster, type ReadOptions, type Roster } from "../../spreadsheets/read-roster.ts";
import { spellEntries } from "./actor-entries.ts";

/** This world's language, rules table and spells, with those of the compendium. */
export async function worldOptions(): Promise<ReadOptions> {
  const spells = spellEntries([
    ...(await packOf("spells").getDocuments()),
    ...game.items!.contents,
  ]);
  return { language: contentLanguage(), rules: currentRules(), spells };
}

export async function readWorldRoster(source: string | Blob, encoding?: Encoding): Promise<Roster> {
  return readRoster(source, { ...(await worldOptions()), encoding });
}
