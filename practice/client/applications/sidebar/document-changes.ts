import type { ClientDocument } from "../../documents/document.ts";
import { Hooks } from "../../hooks.ts";

/** Calls `react` once after each batch of changes to documents of the named kinds that `count`. */
export function onDocumentChange(
  documentNames: string[],
  react: () => unknown,
  count: (document: ClientDocument) => boolean = () => true,
): void {
  let due = false;
  const schedule = (document: ClientDocument): void => {
    if (due || !count(document)) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      react();
    });
  };
  for (const name of documentNames) {
    for (const change of ["create", "update", "delete"]) Hooks.on(change + name, schedule);
  }
}
