import { systemPath } from "../../system.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type Parts = Record<
  string,
  foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart
>;

/** The address of a template: `templatePath("sheets/spell")`. */
export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

/** A window in the system's look. A subclass gives `PARTS` and `_prepareContext`. */
export class MazticaWindow extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS: object = { classes: ["maztica"] };
}
