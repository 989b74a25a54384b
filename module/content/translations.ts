import { SYSTEM_ID } from "../system.ts";
import { LANGUAGES, type Translation } from "./catalogue.ts";
import { contentLanguage } from "./packs.ts";

const TRANSLATED = [
  ...["Actor", "Item", "Token", "Scene", "Region"],
  ...["JournalEntry", "JournalEntryPage", "Folder"],
] as const;

interface Prepared {
  flags: Record<string, { translations?: Translation[] } | undefined>;
  prepareBaseData(): void;
}

type DocumentClass = new (...args: never[]) => Prepared;

/** Only prepared data changes. A text that someone has rewritten is left as they wrote it. */
function translate(document: Prepared): void {
  for (const translation of document.flags[SYSTEM_ID]?.translations ?? []) {
    const text = foundry.utils.getProperty(document, translation.path);
    if (LANGUAGES.some((language) => translation[language] === text)) {
      foundry.utils.setProperty(document, translation.path, translation[contentLanguage()]);
    }
  }
}

/** Shows what came from our packs in each user's own language, whoever imported it. */
export function registerTranslations(): void {
  // By `i18nInit` every package has chosen its document classes, and no document has been made.
  Hooks.once("i18nInit", () => {
    for (const name of TRANSLATED) {
      const config = CONFIG[name] as unknown as { documentClass: DocumentClass };
      config.documentClass = class Translated extends config.documentClass {
        override prepareBaseData(): void {
          super.prepareBaseData();
          translate(this);
        }
      };
    }
  });
}
