import { SYSTEM_ID } from "../system.ts";
import { LANGUAGES, packName, type Language, type PACK_TYPES, type Pack } from "./catalogue.ts";

type Compendium<Name extends Pack> = foundry.documents.collections.CompendiumCollection<
  (typeof PACK_TYPES)[Name]
>;

/** This user's language, or English where the system does not speak it. */
export function contentLanguage(): Language {
  return LANGUAGES.find((language) => language === game.i18n!.lang) ?? "en";
}

/** One of the system's compendiums, in this user's language. */
export function packOf<Name extends Pack>(pack: Name): Compendium<Name> {
  const id = `${SYSTEM_ID}.${packName(pack, contentLanguage())}`;
  return game.packs!.get(id) as unknown as Compendium<Name>;
}
