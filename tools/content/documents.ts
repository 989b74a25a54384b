import type { Language, Translation, LocalizedText } from "../../module/content/catalogue.ts";
import { contentId } from "../../module/content/content-id.ts";
import type { Size } from "../../module/rules/geometry/rect.ts";
import { layoutOf } from "../../module/rules/unit/footprint.ts";
import { newUnit } from "../../module/rules/unit/unit.ts";
import { SYSTEM_ID } from "../../module/system.ts";
import manifest from "../../system.json";
import type { Data } from "./data-models.ts";
import { profileOf, type Entry } from "./entries.ts";

export interface PackDocument extends Data {
  _id: string;
  items?: PackDocument[];
}

/** Foundry migrates a document from the version in its stamp, and takes one with none as ancient. */
export const STAMP = {
  coreVersion: manifest.compatibility.minimum,
  systemId: SYSTEM_ID,
  systemVersion: manifest.version,
};

export const SORT_STEP = 100_000;
export const HTML_FORMAT = 1;
export const OBSERVER = 2;
const NAME_ON_HOVER = 30;

export function flagsOf(texts: Record<string, LocalizedText | undefined>, others: Data = {}): Data {
  const translations = Object.entries(texts).flatMap(([path, wording]): Translation[] =>
    wording ? [{ path, ...wording }] : [],
  );
  return { [SYSTEM_ID]: { ...others, translations } };
}

export function folderDocument(
  { key, name }: { key: string; name: LocalizedText },
  type: string,
  language: Language,
): PackDocument {
  return {
    _id: contentId(key),
    name: name[language],
    type,
    folder: null,
    sorting: "m",
    flags: flagsOf({ name }),
    _stats: STAMP,
  };
}

export function itemDocument(entry: Entry, language: Language): PackDocument {
  const { key, type, name, notes, img, system, flags } = entry;
  return {
    _id: contentId(key),
    name: name[language],
    type,
    img,
    system: { ...system, ...(notes && { notes: notes[language] }) },
    effects: [],
    flags: flagsOf({ name, "system.notes": notes }, flags),
    _stats: STAMP,
  };
}

/** What a token and its prototype share. A grid space is an inch, and V13 keeps sizes in halves. */
export function tokenLook(entry: Entry, { width, depth }: Size, language: Language): Data {
  return {
    name: entry.name[language],
    texture: { src: entry.img },
    width: Math.ceil(width * 2) / 2,
    height: Math.ceil(depth * 2) / 2,
    actorLink: false,
    displayName: NAME_ON_HOVER,
    flags: flagsOf({ name: entry.name }),
  };
}

function freshSize(entry: Entry): Size {
  if (!entry.system.status) return { width: 1, depth: 1 };
  return layoutOf(newUnit({ id: entry.key, name: "", profile: profileOf(entry) }));
}

export function actorDocument(
  entry: Entry,
  language: Language,
  size: Size = freshSize(entry),
): PackDocument {
  return {
    ...itemDocument(entry, language),
    prototypeToken: tokenLook(entry, size, language),
    items: entry.spells.map((spell, index) => {
      return { ...itemDocument(spell, language), sort: (index + 1) * SORT_STEP };
    }),
  };
}
