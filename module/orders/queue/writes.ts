import type { AnyDocument } from "../documents.ts";
import { OWN_WRITE } from "../own-write.ts";
import { writeSetting } from "../../data/settings.ts";
import { isCardEdit } from "./cards.ts";
import type { Edit, UpdateEdit, WholeEdit } from "./edits.ts";
import { documentAt, isUnwritten, outstanding, targetOf } from "./progress.ts";

type Write = (entries: unknown[], options: object) => Promise<unknown>;
type DocumentClass = Record<`${"create" | "update" | "delete"}Documents`, Write>;

/** Edits that Foundry takes as one request: one action on one type under one parent. */
interface Batch {
  type: "create" | "update" | "delete";
  documentName: string;
  parent: AnyDocument | null;
  entries: { _id: string }[];
}

/** At Foundry's own speed a move takes seconds, during which clicks miss the unit. */
export const GLIDE_MS = 400;

function valuesOf({ changes }: UpdateEdit): object {
  return Object.fromEntries(changes.map(({ path, after }) => [path, after]));
}

/** The rules have checked the move, so Foundry's walls and costs must not. */
function movementOptions(tokens: { _id: string }[]): object {
  const constrainOptions = { ignoreWalls: true, ignoreCost: true };
  const free = { constrainOptions, showRuler: false, autoRotate: false };
  const moving = tokens.filter((token) => ["x", "y", "width", "height"].some((it) => it in token));
  // V13 reads these for each token, and V14 at the top level.
  const movement = Object.fromEntries(moving.map(({ _id }) => [_id, { ...free }]));
  return { ...free, movement, animation: { duration: GLIDE_MS }, pan: false };
}

function sendBatch({ type, documentName, parent, entries }: Batch): Promise<unknown> {
  const documentClass = CONFIG[documentName as "Token"].documentClass as unknown as DocumentClass;
  const options = { ...OWN_WRITE, ...(parent && { parent }) };
  if (type === "create") {
    const ids = { keepId: true, keepEmbeddedIds: true };
    return documentClass.createDocuments(entries, { ...options, ...ids });
  }
  if (type === "delete") {
    const ids = entries.map(({ _id }) => _id);
    return documentClass.deleteDocuments(ids, options);
  }
  const movement = documentName === "Token" && movementOptions(entries);
  return documentClass.updateDocuments(entries, { ...options, ...movement });
}

function batchOf(edit: UpdateEdit | WholeEdit): Batch {
  if (edit.type !== "update") {
    const parent = edit.parent ? documentAt(edit.parent)! : null;
    return { ...edit, parent, entries: [edit.data] };
  }
  const { id, documentName, parent } = targetOf(edit)!;
  return { type: "update", documentName, parent, entries: [{ _id: id!, ...valuesOf(edit) }] };
}

/** Sends the edits together, and waits for every answer, whether or not one fails. */
async function sendWave(edits: Edit[]): Promise<void> {
  const requests: Promise<unknown>[] = [];
  const batches = new Map<string, Batch>();
  // Foundry cleans what it is given in place.
  for (const edit of foundry.utils.deepClone(edits)) {
    if (edit.type === "setting") {
      requests.push(writeSetting(edit.key, edit.after));
      continue;
    }
    const batch = batchOf(edit);
    if (edit.type === "update" && batch.documentName === "Actor" && batch.parent) {
      // The actors of unlinked tokens share no batch.
      const actor = targetOf(edit) as ActorDoc;
      requests.push(actor.update(valuesOf(edit), { ...OWN_WRITE } as object));
      continue;
    }
    const key = [batch.type, batch.documentName, batch.parent?.uuid].join();
    if (batches.has(key)) batches.get(key)!.entries.push(...batch.entries);
    else batches.set(key, batch);
  }
  requests.push(...[...batches.values()].map(sendBatch));
  for (const result of await Promise.allSettled(requests)) {
    if (result.status === "rejected") console.warn(result.reason);
  }
}

/** Foundry deletes a token's combatants with it, which would race with our own deleting of them. */
function isLate(edit: Edit): boolean {
  return edit.type === "delete" && edit.documentName === "Token";
}

/** A refused write may resolve as if it had passed, so the documents are what is asked. */
function wasRefused(edit: Edit): boolean {
  if (edit.type !== "update") return !!outstanding(edit);
  const target = targetOf(edit);
  return !!target && edit.changes.every((change) => isUnwritten(target, change));
}

/**
 * Writes what is outstanding of the edits, and tells whether the server took them all.
 * Cards do not count: any module may veto a message, and the order stands without it.
 */
export async function writeEdits(edits: readonly Edit[]): Promise<boolean> {
  const due = edits.flatMap((edit) => outstanding(edit) ?? []);
  await sendWave(due.filter((edit) => !isLate(edit)));
  await sendWave(due.filter((edit) => isLate(edit) && outstanding(edit)));
  return !due.some((edit) => !isCardEdit(edit) && wasRefused(edit));
}
