import { CoreWindow, patched } from "./patched-window.ts";

const { ApplicationV2 } = foundry.applications.api;

export type Parts = Record<
  string,
  foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart
>;

/** A window in the system's look. A subclass gives `PARTS` and `_prepareContext`. */
export class MazticaWindow extends patched(CoreWindow) {
  static override DEFAULT_OPTIONS: object = { classes: ["maztica"] };

  /** Foundry may prepare a closed window's context before it decides not to draw it. */
  protected override _canRender(options: { force?: boolean }): false | void {
    if (!options.force && this.state <= ApplicationV2.RENDER_STATES.NONE) return false;
  }
}
