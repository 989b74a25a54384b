const KEEP_MS = 60_000;

/** A name that every system's disk takes. */
export function fileName(title: string, extension: string): string {
  return `${title.replace(/[\\/:*?"<>|]/g, " ").trim()}.${extension}`;
}

/** Foundry's own helper takes text only, and a workbook is bytes. */
export function download(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
