/** Each window is loaded when it is first opened. `army` is the id of an army's folder. */

export async function openBuilder(army?: string): Promise<void> {
  await (await import("./builder-window.ts")).showBuilder(army);
}

export async function openConverter(army?: string): Promise<void> {
  await (await import("./converter-window.ts")).showConverter(army);
}

export async function openImport(army?: string): Promise<void> {
  await (await import("./import-window.ts")).showImport(army);
}

export async function openExport(army?: string): Promise<void> {
  await (await import("./export-window.ts")).showExport(army);
}
