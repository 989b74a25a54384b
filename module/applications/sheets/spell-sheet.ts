import type { SpellModel } from "../../data/spell.ts";
import { part, scrollingPart, type Parts } from "../base/window.ts";
import { EffectsSheet } from "./effects-sheet.ts";

export class SpellSheet extends EffectsSheet {
  static override DEFAULT_OPTIONS: object = { classes: ["maztica-spell"] };

  static override PARTS: Parts = {
    banner: part("sheets/banner"),
    body: scrollingPart("sheets/spell", "sheets/effects"),
  };

  protected override async _prepareContext(options: never): Promise<object> {
    const context = await super._prepareContext(options);
    const { spellView } = await import("./spell-view.ts");
    return { ...context, ...spellView(this.document.system as SpellModel) };
  }
}
