export const SYSTEM_ID = "maztica-battlesystem";

/** The address of one of the system's files. It is relative, so that a route prefix works. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}
