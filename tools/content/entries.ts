import { existsSync } from "node:fs";
import type { Pack, LocalizedText } from "../../module/content/catalogue.ts";
import { contentId } from "../../module/content/content-id.ts";
import type { AbilityItem } from "../../module/rules/ability/effect.ts";
import { convertTroops, type Troops } from "../../module/rules/army/converted-profile.ts";
import type { Spell } from "../../module/rules/magic/spell.ts";
import { STRUCTURE_FACTS, type Profile, type Structure } from "../../module/rules/unit/profile.ts";
import { systemPath } from "../../module/system.ts";
import { conversionNote, STATISTIC_KEYS } from "./conversion-note.ts";
import { checkedModel, storedFields, type Data } from "./data-models.ts";
import {
  at,
  checkFields,
  checkKey,
  checkLocalized,
  inEveryLanguage,
  readSources,
} from "./source-files.ts";

export interface EntrySource {
  type: string;
  name: LocalizedText;
  art: string;
  notes?: LocalizedText;
  system?: Data;
  stats?: Troops["statistics"];
  animal?: Troops["animal"];
  spells?: string[];
  abilities?: string[];
  flags?: Data;
}

interface FolderSource {
  folder: { key: string; name: LocalizedText };
  entries: Record<string, EntrySource>;
}

/** An actor or an item, checked and complete, in every language. */
export interface Entry {
  key: string;
  type: string;
  name: LocalizedText;
  notes?: LocalizedText;
  img: string;
  system: Data;
  spells: Entry[];
  abilities: Entry[];
  flags: Data;
}

export interface Folder {
  key: string;
  name: LocalizedText;
  entries: Entry[];
}

const FIELDS = [
  "type",
  "name",
  "art",
  "notes",
  "system",
  "stats",
  "animal",
  "spells",
  "abilities",
  "flags",
];

export function findEntry(pack: Pack, key: string): Entry {
  const entries = foldersOf(pack).flatMap((folder) => folder.entries);
  const entry = entries.find((other) => other.key === key);
  if (!entry) throw new Error(`"${key}" is not in packs/${pack}`);
  return entry;
}

type Items = Pick<Entry, "spells" | "abilities">;

function itemOf<Item>({ key, name, system: { notes: _notes, ...item } }: Entry): Item {
  return { ...item, id: contentId(key), name: name.en } as Item;
}

function itemsOf({ spells, abilities }: Items): Pick<Profile, keyof Items> {
  return { spells: spells.map(itemOf<Spell>), abilities: abilities.map(itemOf<AbilityItem>) };
}

/** What the rules know of a unit, knight, hero or building. */
export function profileOf({ type, system, ...items }: Entry): Profile {
  return { ...checkedModel(type, system).profile!, ...itemsOf(items) };
}

function converted(
  { type, system, stats, animal }: EntrySource,
  items: Items,
): [Data, LocalizedText] {
  for (const block of [stats, stats?.mount, animal]) checkFields(block ?? {}, STATISTIC_KEYS);
  // The data model names a faulty value more exactly than the converter does.
  checkedModel(type, system ?? {});
  const known = { ...system, kind: type, ...itemsOf(items) };
  const troops = { ...known, statistics: stats, animal } as Troops;
  const fields = storedFields(type);
  const stored = Object.entries(convertTroops(troops).profile).filter(([key]) =>
    fields.includes(key),
  );
  return [{ ...Object.fromEntries(stored), ...system }, conversionNote(troops)];
}

export function readEntry(key: string, source: EntrySource): Entry {
  const { type, name, art, flags = {} } = source;
  checkKey(key);
  checkFields(source, FIELDS);
  checkLocalized("name", name);
  if (source.notes) checkLocalized("notes", source.notes);
  const picture = `assets/emblems/${art}.svg`;
  if (!existsSync(picture)) throw new Error(`${picture} does not exist`);

  const spells = (source.spells ?? []).map((spell) => findEntry("spells", spell));
  const abilities = (source.abilities ?? []).map((ability) => findEntry("abilities", ability));
  const [given, working] = source.stats
    ? converted(source, { spells, abilities })
    : [source.system ?? {}];
  const hits = STRUCTURE_FACTS[given.structure as Structure]?.hits;
  const system = checkedModel(type, { ...(hits && { hits }), ...given }).toObject();
  const paragraphs = [source.notes, working].filter((paragraph) => paragraph !== undefined);
  const notes = paragraphs.length
    ? inEveryLanguage((language) => paragraphs.map((text) => text[language]).join("\n\n"))
    : undefined;
  return { key, type, name, notes, img: systemPath(picture), system, spells, abilities, flags };
}

function readFolder(source: FolderSource): Folder {
  const { key, name } = source.folder;
  checkFields(source, ["folder", "entries"]);
  checkKey(key);
  checkLocalized("the folder's name", name);
  const entries = Object.entries(source.entries).map(([entryKey, entry]) =>
    at(entryKey, () => readEntry(entryKey, entry)),
  );
  return { key, name, entries };
}

const folders = new Map<Pack, Folder[]>();

/** The contents of a pack of actors or items. */
export function foldersOf(pack: Pack): Folder[] {
  if (!folders.has(pack)) folders.set(pack, readSources(pack, readFolder));
  return folders.get(pack)!;
}
