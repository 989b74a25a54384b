import { PACK_TYPES, type Language, type Pack } from "../../module/content/catalogue.ts";
import { contentId } from "../../module/content/content-id.ts";
import { folderDocument, SORT_STEP, type PackDocument } from "../../module/content/documents.ts";
import { manualDocument } from "../manual/journal.ts";
import { adventureDocument } from "./adventure.ts";
import { actorDocument, itemDocument } from "./documents.ts";
import { foldersOf } from "./entries.ts";
import { scenarioSources } from "./scenario-source.ts";

/** Foundry's compiler files a document, and each that it holds, under a `_key`. */
function filed(collection: string, document: PackDocument, index: number): PackDocument {
  const { _id, items } = document;
  const owned = items?.map((item) => ({ ...item, _key: `!actors.items!${_id}.${item._id}` }));
  const sort = (index + 1) * SORT_STEP;
  return { ...document, ...(owned && { items: owned }), sort, _key: `!${collection}!${_id}` };
}

/** Every document of a pack in one language, folders included, ready for Foundry's compiler. */
export function packContents(pack: Pack, language: Language): PackDocument[] {
  const type = PACK_TYPES[pack];
  if (type === "Adventure") {
    return scenarioSources().map((source, index) =>
      filed("adventures", adventureDocument(source, language), index),
    );
  }
  if (type === "JournalEntry") return [filed("journal", manualDocument(language), 0)];
  const [collection, documentOf] =
    type === "Actor" ? (["actors", actorDocument] as const) : (["items", itemDocument] as const);
  return foldersOf(pack).flatMap((folder, place) => [
    filed("folders", folderDocument(folder, type, language), place),
    ...folder.entries.map((entry, index) =>
      filed(collection, { ...documentOf(entry, language), folder: contentId(folder.key) }, index),
    ),
  ]);
}
