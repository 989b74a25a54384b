import { storedValue, type AnyDocument } from "../documents.ts";
import { readSetting } from "../../data/settings.ts";
import { matches, type Edit, type UpdateEdit, type ValueChange, type WholeEdit } from "./edits.ts";

/** What a user can change by hand in a document that an order made. */
const EDITABLE = ["system", "shapes", "x", "y", "rotation"];

export function documentAt(uuid: string): AnyDocument | undefined {
  return (foundry.utils.fromUuidSync(uuid) as AnyDocument | null) ?? undefined;
}

export function targetOf(edit: UpdateEdit | WholeEdit): AnyDocument | undefined {
  if (edit.type === "update") return documentAt(edit.uuid);
  const { parent, documentName, data } = edit;
  return documentAt([parent, documentName, data._id].filter(Boolean).join("."));
}

export function isUnwritten(target: AnyDocument, { path, before }: ValueChange): boolean {
  return matches(storedValue(target, path), before);
}

/** The part of an edit that is still to be written. A value changed by hand since then stands. */
export function outstanding(edit: Edit): Edit | undefined {
  if (edit.type === "setting") {
    const stored = readSetting(edit.key);
    return matches(stored, edit.before) && matches(edit.before, stored) ? edit : undefined;
  }
  const target = targetOf(edit);
  if (edit.type === "update") {
    const changes = edit.changes.filter((change) => target && isUnwritten(target, change));
    return changes.length ? { ...edit, changes } : undefined;
  }
  if (edit.type === "delete") return target && edit;
  return !target && (!edit.parent || documentAt(edit.parent)) ? edit : undefined;
}

/** Whether everything is still just as an edit left it. */
export function stands(edit: Edit): boolean {
  if (edit.type === "setting") return matches(readSetting(edit.key), edit.after);
  const target = targetOf(edit);
  if (edit.type === "delete") return !target;
  if (!target) return false;
  if (edit.type === "update") {
    return edit.changes.every(({ path, after }) => matches(storedValue(target, path), after));
  }
  return Object.entries(edit.data).every(
    ([key, value]) => !EDITABLE.includes(key) || matches(storedValue(target, key), value),
  );
}
