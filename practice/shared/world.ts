import { type Data, deepClone, getProperty, mergeObject } from "../client/utils.ts";

export interface Source extends Data {
  _id: string;
}

/** In the order of loading: a document may refer to those before it. */
export const WORLD_DOCUMENTS = [
  "User",
  "Setting",
  "Folder",
  "Actor",
  "Item",
  "JournalEntry",
  "Scene",
  "Combat",
  "ChatMessage",
];

/** Where a parent stores each kind of embedded document. */
export const EMBEDDED_IN: Record<string, string> = {
  Item: "items",
  Token: "tokens",
  Region: "regions",
  RegionBehavior: "behaviors",
  Combatant: "combatants",
  JournalEntryPage: "pages",
};

/** Every stored document, by document name. The server and each tab keep one, and write alike. */
export type World = Record<string, Source[]>;

export interface Write {
  action: "create" | "update" | "delete";
  documentName: string;
  parentUuid: string | null;
  /** Whole sources to create, changes to make, or only the ids to delete. */
  entries: Source[];
  options: Data;
}

/** An unlinked token's actor: the base actor, under the token's own changes. */
export function syntheticSource(base: Source, delta: Data): Source {
  const own = (delta.items ?? []) as Source[];
  const inherited = (base.items as Source[]).filter(({ _id }) => !own.some((i) => i._id === _id));
  const source = deepClone({ ...base, items: [...inherited, ...own.filter((i) => !i._tombstone)] });
  for (const key of ["name", "img", "system", "ownership", "flags"]) {
    if (delta[key]) mergeObject(source, { [key]: delta[key] });
  }
  return source;
}

export function baseActorOf(world: World, token: Source): Source | undefined {
  return world.Actor.find(({ _id }) => _id === token.actorId);
}

function deltaOf(token: Source): Source {
  return (token.delta ??= { _id: token._id }) as Source;
}

function find(list: Source[], name: string, id: string): Source {
  const source = list.find(({ _id }) => _id === id);
  if (!source) throw new Error(`${name} "${id}" does not exist.`);
  return source;
}

/** The stored documents that a UUID passes through, outermost first. */
export function lineage(world: World, uuid: string | null): Source[] {
  const sources: Source[] = [];
  for (const [, name, id] of uuid?.matchAll(/(\w+)\.(\w+)/g) ?? []) {
    sources.push(find(siblings(world, sources.at(-1), name), name, id));
  }
  return sources;
}

function siblings(world: World, parent: Source | undefined, name: string): Source[] {
  if (!parent) return world[name];
  if (name !== "Actor") return (parent[EMBEDDED_IN[name]] ??= []) as Source[];
  const base = baseActorOf(world, parent);
  return base ? [syntheticSource(base, deltaOf(parent))] : [];
}

/** The document that one entry of a write is about. */
export function lineageOf(world: World, write: Write, entry: Source): Source[] {
  const uuid = [write.parentUuid, write.documentName, entry._id].filter(Boolean).join(".");
  return lineage(world, uuid);
}

function change(source: Source, { _id, ...changes }: Source, options: Data): void {
  mergeObject(source, changes, { recursive: options.recursive !== false });
  if (options.unsetFlag) {
    const path = `flags.${options.unsetFlag}`.split(".");
    const key = path.pop()!;
    delete (getProperty(source, path.join(".")) as Data | undefined)?.[key];
  }
}

function writeList(list: Source[], { action, entries, options }: Write): void {
  for (const entry of entries) {
    const index = list.findIndex(({ _id }) => _id === entry._id);
    if (action === "create") list[index < 0 ? list.length : index] = deepClone(entry);
    else if (action === "update") change(list[index], entry, options);
    else if (index >= 0) list.splice(index, 1);
  }
}

/** A token keeps whole copies of the items that it has changed, and marks those it has lost. */
function writeSyntheticItems(token: Source, actor: Source, write: Write): void {
  const items = actor.items as Source[];
  writeList(items, write);
  const entries = write.entries.map(
    ({ _id }) => items.find((item) => item._id === _id) ?? { _id, _tombstone: true },
  );
  writeList((deltaOf(token).items ??= []) as Source[], { ...write, action: "create", entries });
}

/** Throws, before anything has changed, if a document that the write needs is missing. */
export function applyWrite(world: World, write: Write): void {
  const parents = lineage(world, write.parentUuid);
  const list = siblings(world, parents.at(-1), write.documentName);
  if (write.action !== "create")
    for (const { _id } of write.entries) find(list, write.documentName, _id);

  const [, token, syntheticActor] = parents;
  if (write.documentName === "Actor" && token) {
    for (const entry of write.entries) change(deltaOf(token), entry, write.options);
  } else if (write.documentName === "Item" && syntheticActor) {
    writeSyntheticItems(token, syntheticActor, write);
  } else writeList(list, write);

  const activated = write.documentName === "Scene" && write.entries.findLast((e) => e.active);
  if (activated) for (const scene of world.Scene) scene.active = scene._id === activated._id;
}
