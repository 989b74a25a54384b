import manifest from "../../system.json";
import type { Size } from "../rules/geometry/rect.ts";
import { SYSTEM_ID } from "../system.ts";
import type { Language, LocalizedText, Translation } from "./catalogue.ts";
import { contentId } from "./content-id.ts";

type Data = Record<string, unknown>;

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
  const translations = Object.entries(texts).flatMap(([path, text]): Translation[] =>
    text ? [{ path, ...text }] : [],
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

/** What a token and its prototype share. A grid space is an inch, and V13 keeps sizes in halves. */
export function tokenLook(
  { name, img }: { name: LocalizedText; img: string },
  { width, depth }: Size,
  language: Language,
): Data {
  return {
    name: name[language],
    texture: { src: img },
    width: Math.ceil(width * 2) / 2,
    height: Math.ceil(depth * 2) / 2,
    actorLink: false,
    displayName: NAME_ON_HOVER,
    flags: flagsOf({ name }),
  };
}
