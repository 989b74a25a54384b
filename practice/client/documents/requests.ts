import type { Source, Write } from "../../shared/world.ts";
import { DataModelValidationError } from "../data/data-field.ts";
import { DataModel } from "../data/data-model.ts";
import { CONST, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { notifyError } from "../presentation.ts";
import { notInBothVersions, notModelled } from "../strict.ts";
import { type Data, expandObject, isEmpty, isPlainObject, randomID } from "../utils.ts";
import type { Actor } from "./actor.ts";
import { classOf, type ClientDocument, type Operation } from "./document.ts";
import type { TokenDocument } from "./token.ts";

const VERSION_SPECIFIC_OPTIONS = ["rollMode", "messageMode"];

function checkOperation(operation: Operation): void {
  if (operation.pack) throw new Error(`The compendium ${operation.pack} is locked.`);
  for (const name of VERSION_SPECIFIC_OPTIONS) if (name in operation) notInBothVersions(name);
}

/** Foundry drops such a field without a word, so a write of one is a mistake or a gap here. */
function checkFields(documentName: string, data: Data): void {
  const { schema } = classOf(documentName);
  const unknown = Object.keys(data).find((name) => !schema.has(name) && name !== "_key");
  if (unknown) notModelled(`the field "${unknown}" of a ${documentName}`);
}

/** As in Foundry, invalid data is reported and skipped: the write resolves without it. */
function unlessInvalid<T>(documentName: string, attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof DataModelValidationError || error?.constructor === Error)) throw error;
    notifyError(`${documentName} validation errors: ${(error as Error).message}`);
    console.error(error);
    return undefined;
  }
}

function allowedByHook(hook: string, operation: Operation, ...details: unknown[]): boolean {
  return operation.noHook === true || Hooks.call(hook, ...details, operation, game.user.id);
}

export function storedDocument(
  documentName: string,
  parent: ClientDocument | null | undefined,
  id: string,
): ClientDocument {
  if (parent && documentName === "Actor") return (parent as TokenDocument).actor as Actor;
  const collection = parent?.getEmbeddedCollection(documentName);
  const document = (collection ?? game.collections.get(documentName)!).get(id);
  if (!document) throw new Error(`${documentName} "${id}" does not exist.`);
  return document;
}

async function send(
  action: Write["action"],
  documentName: string,
  entries: Source[],
  { parent, pack: _pack, ...options }: Operation,
): Promise<ClientDocument[]> {
  if (!entries.length) return [];
  const parentUuid = parent?.uuid ?? null;
  return game.connection.write({ action, documentName, parentUuid, entries, options });
}

function modified(): Data {
  return { modifiedTime: Date.now(), lastModifiedBy: game.user.id };
}

function stampNew(source: Data, keepId: unknown, isEmbedded: boolean): Source {
  if (source._stats) {
    const { id: systemId, version: systemVersion } = game.system;
    const created = { coreVersion: game.version, systemId, systemVersion, createdTime: Date.now() };
    Object.assign(source._stats, created, modified());
  }
  if (source.ownership && !isEmbedded) {
    (source.ownership as Data)[game.user.id] ??= CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  }
  return { ...source, _id: keepId && source._id ? (source._id as string) : randomID() };
}

export async function requestCreate(
  documentName: string,
  batch: object[],
  given: Operation,
): Promise<ClientDocument[]> {
  checkOperation(given);
  const operation = { ...given };
  const { parent, keepId } = operation;
  const entries: Source[] = [];
  for (const entry of batch) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry as Data);
    checkFields(documentName, data);
    if (!keepId) delete data._id;
    const document = unlessInvalid(
      documentName,
      () => new (classOf(documentName))(data, { parent }),
    );
    if (!document || (await document._preCreate(data, operation, game.user)) === false) continue;
    if (!allowedByHook(`preCreate${documentName}`, operation, document, data)) continue;
    entries.push(stampNew(document.toObject(), keepId, Boolean(parent)));
  }
  const created = await send("create", documentName, entries, operation);
  if (operation.renderSheet) for (const document of created) document.sheet?.render(true);
  return created;
}

export async function requestUpdate(
  documentName: string,
  updates: Data[],
  given: Operation,
): Promise<ClientDocument[]> {
  checkOperation(given);
  const operation = { diff: true, recursive: true, ...given };
  const entries: Source[] = [];
  for (const update of updates) {
    const document = storedDocument(documentName, operation.parent, update._id as string);
    const changes = expandObject(update);
    checkFields(documentName, changes);
    if (document.typeModel && isPlainObject(changes.system)) {
      // A model's migration sees partial changes too.
      changes.system = (document.typeModel.constructor as typeof DataModel).migrated(
        changes.system,
      );
    }
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!allowedByHook(`preUpdate${documentName}`, operation, document, changes)) continue;

    const { _id, ...wanted } = changes;
    const difference = unlessInvalid(documentName, () =>
      document.updateSource(wanted, { ...operation, dryRun: true }),
    );
    if (!difference || isEmpty(difference)) continue;
    if (document.schema.has("_stats")) {
      difference._stats = { ...(document._source._stats as Data), ...modified() };
    }
    entries.push({ ...difference, _id: document.id });
  }
  return send("update", documentName, entries, operation);
}

export async function requestDelete(
  documentName: string,
  ids: string[],
  given: Operation,
): Promise<ClientDocument[]> {
  checkOperation(given);
  const operation = { ...given };
  const collection = operation.parent?.getEmbeddedCollection(documentName);
  const all = (collection ?? game.collections.get(documentName)!).keys();
  const entries: Source[] = [];
  for (const id of operation.deleteAll ? [...all] : ids) {
    const document = storedDocument(documentName, operation.parent, id);
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (allowedByHook(`preDelete${documentName}`, operation, document)) entries.push({ _id: id });
  }
  return send("delete", documentName, entries, operation);
}
