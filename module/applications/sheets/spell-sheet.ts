import type { SpellModel } from "../../data/spell.ts";
import { isLocked } from "../../orders/edit-guards.ts";
import { templatePath } from "../../system.ts";
import { CONTROL_TEMPLATE } from "../base/controls.ts";
import type { Parts } from "../base/window.ts";
import { EFFECTS_TEMPLATE, EffectsSheet } from "./effects-sheet.ts";
import { spellView } from "./spell-view.ts";

export class SpellSheet extends EffectsSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["maztica-spell"],
    position: { width: 560, height: 680 },
  };

  static override PARTS: Parts = {
    banner: { template: templatePath("sheets/banner") },
    body: {
      template: templatePath("sheets/spell"),
      templates: [CONTROL_TEMPLATE, EFFECTS_TEMPLATE],
      scrollable: [""],
    },
  };

  protected override async _prepareContext(options: never): Promise<object> {
    const context = await super._prepareContext(options);
    const { system, parent } = this.document;
    return { ...context, ...spellView(system as SpellModel), isLocked: isLocked(parent) };
  }
}
