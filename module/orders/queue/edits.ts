import { storedValue, type AnyDocument } from "../documents.ts";
import { readSetting } from "../../data/settings.ts";

/** One stored value. The path is not a key, because Foundry would expand a key with dots in it. */
export interface ValueChange {
  path: string;
  before: unknown;
  after: unknown;
}

export interface UpdateEdit {
  type: "update";
  uuid: string;
  changes: ValueChange[];
  /** It adds keys that V13 and V14 have no common way to remove, so it is never reversed. */
  oneWay?: true;
}

export interface WholeEdit {
  type: "create" | "delete";
  documentName: string;
  parent: string | null;
  data: { _id: string };
}

interface SettingEdit {
  type: "setting";
  key: string;
  before: unknown;
  after: unknown;
}

/** A write with absolute values, so that it can be made again, or reversed, at any later time. */
export type Edit = UpdateEdit | WholeEdit | SettingEdit;

/** Turning inches into pixels and back must not count as a change. */
const TOLERANCE = 1e-7;

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Foundry fills in the fields that we leave out, so only those of `expected` are compared. */
export function matches(stored: unknown, expected: unknown): boolean {
  if (stored === expected) return true;
  if (typeof expected === "number" && typeof stored === "number") {
    return Math.abs(stored - expected) < TOLERANCE;
  }
  if (Array.isArray(expected)) {
    const alike = Array.isArray(stored) && stored.length === expected.length;
    return alike && expected.every((entry, at) => matches(stored[at], entry));
  }
  if (!isGroup(expected)) return (stored ?? null) === (expected ?? null);
  return (
    isGroup(stored) && Object.keys(expected).every((key) => matches(stored[key], expected[key]))
  );
}

function changesAt(path: string, before: unknown, after: unknown): ValueChange[] {
  if (isGroup(before) && isGroup(after)) {
    return Object.keys(after).flatMap((key) =>
      changesAt(`${path}.${key}`, before[key], after[key]),
    );
  }
  if (matches(before, after)) return [];
  return [{ path, before: foundry.utils.deepClone(before ?? null), after }];
}

/** Of the values, nested or with dotted keys, it keeps only those that differ. */
export function updateEdit(document: AnyDocument, values: object): UpdateEdit {
  const changes = Object.entries(values).flatMap(([path, after]) =>
    changesAt(path, storedValue(document, path), after),
  );
  return { type: "update", uuid: document.uuid!, changes };
}

export function createEdit<Data extends { _id: string }>(
  documentName: string,
  parent: AnyDocument | null,
  data: Data,
): WholeEdit {
  return { type: "create", documentName, parent: parent?.uuid ?? null, data };
}

export function deleteEdit(document: AnyDocument): WholeEdit {
  const data = document.toObject() as WholeEdit["data"];
  return { ...createEdit(document.documentName, document.parent, data), type: "delete" };
}

/** Replaces the whole value of one of our world settings. */
export function settingEdit(key: string, after: unknown): SettingEdit {
  return { type: "setting", key, before: readSetting(key), after };
}

export function isEmpty(edit: Edit): boolean {
  if (edit.type === "setting") return JSON.stringify(edit.before) === JSON.stringify(edit.after);
  return edit.type === "update" && edit.changes.length === 0;
}

export function reversed(edit: Edit): Edit {
  if (edit.type === "setting") return { ...edit, before: edit.after, after: edit.before };
  if (edit.type !== "update") {
    return { ...edit, type: edit.type === "create" ? "delete" : "create" };
  }
  const changes = edit.changes.map((it) => ({ ...it, before: it.after, after: it.before }));
  return { ...edit, changes: edit.oneWay ? [] : changes };
}
