import type { AbilityModel } from "../../data/ability.ts";
import { t } from "../../i18n.ts";
import { part, scrollingPart, type Parts } from "../base/window.ts";
import { EffectsSheet } from "./effects-sheet.ts";
import { fieldControl } from "./field-control.ts";

export class AbilitySheet extends EffectsSheet {
  static override PARTS: Parts = {
    banner: part("sheets/banner"),
    body: scrollingPart("sheets/ability", "sheets/effects"),
  };

  protected override async _prepareContext(options: never): Promise<object> {
    const system = this.document.system as AbilityModel;
    const controls = ["price", "aliases"].map((key) =>
      fieldControl(system, key, t(`Ability.Field.${key}`), {
        hint: t(`Ability.Field.${key}Hint`),
        optional: key === "aliases",
      }),
    );
    const summary = game.i18n!.localize("TYPES.Item.ability");
    return {
      ...(await super._prepareContext(options)),
      banner: { art: system.art, artPath: "img", summary },
      controls,
      notes: system.notes,
    };
  }
}
