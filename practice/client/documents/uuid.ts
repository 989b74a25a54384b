import type { IndexEntry } from "../collections/compendium.ts";
import { game } from "../globals.ts";
import type { ClientDocument } from "./document.ts";
import type { TokenDocument } from "./token.ts";

function descend(document: ClientDocument | undefined, path: string[]): ClientDocument | null {
  const [name, id, ...rest] = path;
  if (!document || !name) return document ?? null;
  if (name === "Actor") return descend((document as TokenDocument).actor ?? undefined, rest);
  return descend(document.getEmbeddedDocument(name, id), rest);
}

/** For a compendium's document that has not been loaded, this gives only its index entry. */
export function fromUuidSync(uuid: string | null): ClientDocument | IndexEntry | null {
  if (!uuid) return null;
  const path = uuid.split(".");
  if (path[0] !== "Compendium") {
    return descend(game.collections.get(path[0])?.get(path[1]), path.slice(2));
  }
  const [, scope, name, type, id, ...embedded] = path;
  if (embedded.length) throw new Error(`${uuid} cannot be found synchronously.`);
  const pack = game.packs.get(`${scope}.${name}`);
  if (type === "Folder") return pack?.folders.get(id) ?? null;
  return pack?.get(id) ?? pack?.index.get(id) ?? null;
}

export async function fromUuid(uuid: string | null): Promise<ClientDocument | null> {
  if (!uuid?.startsWith("Compendium.")) return fromUuidSync(uuid) as ClientDocument | null;
  const [, scope, name, type, id, ...embedded] = uuid.split(".");
  if (type === "Folder") return fromUuidSync(uuid) as ClientDocument | null;
  const document = await game.packs.get(`${scope}.${name}`)?.getDocument(id);
  return descend(document ?? undefined, embedded);
}
