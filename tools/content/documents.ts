import type { Language } from "../../module/content/catalogue.ts";
import { contentId } from "../../module/content/content-id.ts";
import {
  flagsOf,
  SORT_STEP,
  STAMP,
  tokenLook,
  type PackDocument,
} from "../../module/content/documents.ts";
import type { Size } from "../../module/rules/geometry/rect.ts";
import { layoutOf } from "../../module/rules/unit/footprint.ts";
import { newUnit } from "../../module/rules/unit/unit.ts";
import { profileOf, type Entry } from "./entries.ts";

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
    items: [...entry.spells, ...entry.abilities].map((item, index) => {
      return { ...itemDocument(item, language), sort: (index + 1) * SORT_STEP };
    }),
  };
}
