import { SYSTEM_ID } from "../system.ts";
import { LANGUAGES, type Translation, type LocalizedText } from "./catalogue.ts";
import { contentLanguage } from "./packs.ts";
import { planOf } from "./scenario-plan.ts";

const TRANSLATED = [
  "Actor",
  "Item",
  "Token",
  "Scene",
  "Region",
  "JournalEntry",
  "JournalEntryPage",
  "Folder",
] as const;

interface Prepared {
  flags: Record<string, { translations?: Translation[] } | undefined>;
  prepareBaseData(): void;
}

type DocumentClass = new (...args: never[]) => Prepared;

const names = new Map<string, LocalizedText>();

function remember(name: LocalizedText): void {
  for (const language of LANGUAGES) names.set(name[language], name);
}

export function inEveryLanguage(name: string): LocalizedText {
  const { en, cn } = names.get(name) ?? { en: name, cn: name };
  return { en, cn };
}

/** For a name from our packs that was copied as text, as cards and a battle's sides keep them. */
export function inOwnLanguage(name: string): string {
  return names.get(name)?.[contentLanguage()] ?? name;
}

/** Only prepared data changes. A text that someone has rewritten is left as they wrote it. */
function translate(document: Prepared): void {
  for (const { name } of Object.values(planOf(document)?.sides ?? {})) remember(name);
  for (const name of planOf(document)?.commandNames ?? []) remember(name);
  for (const translation of document.flags[SYSTEM_ID]?.translations ?? []) {
    if (translation.path === "name") remember(translation);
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
