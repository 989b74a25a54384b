import { t } from "../../i18n.ts";
import { SYSTEM_ID } from "../../system.ts";
import type { Control, Entry } from "./inputs.ts";
import { patched } from "./patched-window.ts";
import { warn } from "../../orders/notify.ts";
import { MazticaWindow } from "./window.ts";

type Sheeted = ActorDoc | Item.Implementation;
export type Update = Record<string, unknown>;

/** The members of Foundry's sheets that ours use. Its own types overflow the compiler. */
declare class CoreSheet<Document extends Sheeted> extends MazticaWindow {
  readonly document: Document;
  get isEditable(): boolean;
  /** Actor sheets only. */
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

export declare class CheckedSheet<Document extends Sheeted> extends CoreSheet<Document> {
  /** The update that an edit makes, or the reason why it is refused. */
  protected updateFor(path: string, entry: Entry, control: Control): Update | string;
  protected save(update: Update): Promise<void>;
}

/** A sheet that checks each edit before it saves it, and saves that one value alone. */
function checkedSheet(base: unknown): typeof CheckedSheet {
  const { HandlebarsApplicationMixin } = foundry.applications.api;
  const Base = patched(
    HandlebarsApplicationMixin(base as never),
  ) as unknown as typeof CoreSheet<Sheeted>;

  class MazticaSheet extends Base {
    static override DEFAULT_OPTIONS: object = {
      classes: ["maztica"],
      window: { resizable: true },
      // Submitting the whole form would save unchecked values, and stale ones.
      form: { handler: async (): Promise<void> => {} },
      actions: { pickImage: MazticaSheet.pickImage },
    };

    protected updateFor(path: string, entry: Entry, _control: Control): Update | string {
      return { [path]: entry };
    }

    protected async save(update: Update): Promise<void> {
      if (this.isEditable) await this.document.update(update);
    }

    /** Foundry finds the focused control again by its id, unescaped, so ours start with a letter. */
    protected override async _prepareContext(options: never): Promise<object> {
      return { ...(await super._prepareContext(options)), rootId: this.id };
    }

    protected override _onChangeForm(_form: unknown, event: Event): void {
      const control = event.target as Control;
      if (!control.name || !this.isEditable) return;
      this.takeEdit(control, (entry) => {
        const update = this.updateFor(control.name, entry, control);
        return typeof update === "string"
          ? warn(t("Input.kept", { problem: update }))
          : this.save(update);
      });
    }

    private static pickImage(this: MazticaSheet, _event: Event, button: HTMLElement): void {
      const path = button.dataset.path ?? "img";
      const current = button.querySelector("img")?.getAttribute("src") ?? "";
      const callback = (picture: string): void => {
        const update = this.updateFor(path, picture, button as Control);
        if (typeof update !== "string") void this.save(update);
      };
      const Picker = foundry.applications.apps.FilePicker.implementation;
      void new Picker({ type: "image", current, callback }).browse();
    }
  }
  return MazticaSheet as unknown as typeof CheckedSheet;
}

export const MazticaActorSheet = checkedSheet(foundry.applications.sheets.ActorSheetV2);
export const MazticaItemSheet = checkedSheet(foundry.applications.sheets.ItemSheetV2);

/** Makes `sheet` the usual one for these types. Call it during `init`. */
export function registerSheet(document: "Actor" | "Item", sheet: object, types: string[]): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(
    foundry.documents[document] as never,
    SYSTEM_ID,
    sheet as never,
    { types: types as never[], makeDefault: true, label: "MAZTICA.Sheet.label" },
  );
}
