import { Hooks } from "../../hooks.ts";

/** Calls `react` once after each batch of changes to documents of the named kinds. */
export function onDocumentChange(documentNames: string[], react: () => unknown): void {
  let due = false;
  const schedule = (): void => {
    if (due) return;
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
