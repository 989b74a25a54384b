export const SYSTEM_ID = "maztica-battlesystem";

/** The address of one of the system's files. It is relative, so that a route prefix works. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

/** The address of a template: `templatePath("sheets/spell")`. */
export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}
