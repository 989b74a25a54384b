export const LANGUAGES = ["en", "cn"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text in every language. */
export type LocalizedText = Record<Language, string>;

/** A text of a document that each user sees in their own language, until someone rewrites it. */
export interface Translation extends LocalizedText {
  path: string;
}

export const PACK_TYPES = {
  scenarios: "Adventure",
  troops: "Actor",
  spells: "Item",
  abilities: "Item",
  teams: "Actor",
  manual: "JournalEntry",
} as const;
export type Pack = keyof typeof PACK_TYPES;

/** Foundry cannot translate a compendium's index or folders, so each language has its own packs. */
export function packName(pack: Pack, language: Language): string {
  return `${pack}-${language}`;
}

export const SCENARIOS = [
  "starter",
  "twoCities",
  "firstContact",
  "flowerWar",
  "causeway",
  "siege",
] as const;
