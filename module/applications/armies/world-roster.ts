import { contentLanguage, packOf } from "../../content/packs.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import type { Encoding } from "../../spreadsheets/limits.ts";
import { readRoster, type ReadOptions, type Roster } from "../../spreadsheets/read-roster.ts";
import { abilityEntries, spellEntries } from "./actor-entries.ts";

/** This world's language, rules table, spells and abilities, with those of the compendium. */
export async function worldOptions(): Promise<ReadOptions> {
  const packed = await Promise.all(
    [packOf("spells"), packOf("abilities")].map((pack) => pack.getDocuments()),
  );
  const items = [...packed.flat(), ...game.items!.contents];
  const [spells, abilities] = [spellEntries(items), abilityEntries(items)];
  return { language: contentLanguage(), rules: currentRules(), spells, abilities };
}

export async function readWorldRoster(source: string | Blob, encoding?: Encoding): Promise<Roster> {
  return readRoster(source, { ...(await worldOptions()), encoding });
}
