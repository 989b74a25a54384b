import {
  applyWrite,
  EMBEDDED_IN,
  type Source,
  type World,
  type Write,
} from "../../shared/world.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Data } from "../utils.ts";
import type { ClientDocument } from "./document.ts";
import { storedDocument } from "./requests.ts";
import type { TokenDocument } from "./token.ts";
import { fromUuidSync } from "./uuid.ts";

const METHODS = { create: "_onCreate", update: "_onUpdate", delete: "_onDelete" } as const;

function ancestry(document: ClientDocument | null): ClientDocument[] {
  return document ? [document, ...ancestry(document.parent)] : [];
}

/** Brings the documents into line with the stored world, after a write under `parent`. */
function refresh(
  world: World,
  { action, documentName }: Write,
  parent: ClientDocument | null,
): void {
  const token = ancestry(parent).find((document) => document.documentName === "Token");
  if (token) return void (token as TokenDocument).refreshActor();
  // An update changes the sources that the documents hold.
  if (action === "update") return;
  if (!parent) game.collections.get(documentName)!.match(world[documentName]);
  else {
    const sources = parent._source[EMBEDDED_IN[documentName]] as Source[];
    parent.getEmbeddedCollection(documentName).match(sources);
  }
}

function announce(document: ClientDocument, write: Write, details: unknown[]): void {
  const { action, documentName } = write;
  try {
    (document[METHODS[action]] as (...details: unknown[]) => void)(...details);
  } catch (error) {
    console.error(`Error in ${documentName}#${METHODS[action]}`, error);
  }
  Hooks.callAll(action + documentName, document, ...details.slice(action === "create" ? 1 : 0));
}

/** Applies a write that the server has accepted, from this tab or another, and tells everyone. */
export function receiveWrite(world: World, write: Write, userId: string): ClientDocument[] {
  const { action, documentName, entries } = write;
  const parent = fromUuidSync(write.parentUuid) as ClientDocument | null;
  const options: Data = { ...write.options, action, parent };
  const find = (): ClientDocument[] =>
    entries.map(({ _id }) => storedDocument(documentName, parent, _id));

  const deleted = action === "delete" ? find() : null;
  applyWrite(world, write);
  refresh(world, write, parent);
  const documents = deleted ?? find();
  const wasRebuilt = parent?.documentName === "Token";
  if (action === "update" && !wasRebuilt) for (const document of documents) document.reset();
  if (parent && !["Scene", "Token"].includes(parent.documentName)) parent.reset();

  documents.forEach((document, index) => {
    announce(document, write, [...(deleted ? [] : [entries[index]]), options, userId]);
  });
  if (documentName !== "Actor") {
    const data = deleted ? entries.map(({ _id }) => _id) : entries;
    const details = [parent, EMBEDDED_IN[documentName], documents, data, options, userId];
    for (const ancestor of ancestry(parent)) {
      ancestor[`${METHODS[action]}DescendantDocuments`](...details);
    }
  }
  if (options.render !== false) (parent ?? game.collections.get(documentName))!.render(false);
  return documents;
}
