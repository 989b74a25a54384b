import type { AbilityModel } from "../../data/ability.ts";
import { t } from "../../i18n.ts";
import { isLocked } from "../../orders/edit-guards.ts";
import { templatePath } from "../../system.ts";
import { CONTROL_TEMPLATE } from "../base/controls.ts";
import type { Parts } from "../base/window.ts";
import { EFFECTS_TEMPLATE, EffectsSheet } from "./effects-sheet.ts";
import { fieldControl } from "./field-control.ts";

export class AbilitySheet extends EffectsSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 560, height: 680 } };

  static override PARTS: Parts = {
    banner: { template: templatePath("sheets/banner") },
    body: {
      template: templatePath("sheets/ability"),
      templates: [CONTROL_TEMPLATE, EFFECTS_TEMPLATE],
      scrollable: [""],
    },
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
      isLocked: isLocked(this.document.parent),
    };
  }
}
