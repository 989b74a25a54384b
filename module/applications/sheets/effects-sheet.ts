import { isLocked } from "../../orders/edit-guards.ts";
import type { AbilityEffect } from "../../rules/ability/effect.ts";
import type { Entry } from "../base/inputs.ts";
import { MazticaItemSheet, type Update } from "../base/sheet.ts";
import { actions } from "../base/window.ts";

/** The sheet of an item that has a list of ability effects, in `system.effects`. */
export class EffectsSheet extends MazticaItemSheet<Item.Implementation> {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 560, height: 680 },
    actions: actions<EffectsSheet>({
      editEffect({ dataset }) {
        void this.inTurn(() => this.save(this.updateFor(dataset.name!, dataset.entry ?? "")));
      },
    }),
  };

  private editor!: typeof import("./effect-editor.ts");

  private get effects(): readonly AbilityEffect[] {
    return (this.document.system as unknown as { effects: AbilityEffect[] }).effects;
  }

  protected override async _prepareContext(options: never): Promise<object> {
    this.editor ??= await import("./effect-editor.ts");
    const effects = this.editor.effectViews(this.effects);
    return {
      ...(await super._prepareContext(options)),
      effects,
      isLocked: isLocked(this.document.parent),
    };
  }

  protected override updateFor(path: string, entry: Entry): Update {
    if (!path.startsWith("effect.")) return { [path]: entry };
    return { "system.effects": this.editor.editedEffects(this.effects, path, entry) };
  }
}
