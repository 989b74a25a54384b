import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { game } from "../globals.ts";
import type { Color } from "../utils.ts";
import { ClientDocument } from "./document.ts";
import { ForeignDocumentField, nameField, trackedFields } from "./document-fields.ts";

export class Folder extends ClientDocument {
  static override documentName = "Folder";
  static override coreTypes = ["Actor", "Adventure", "Item", "JournalEntry", "Scene"];

  declare color: Color | null;
  declare sorting: "a" | "m";

  static override defineSchema(): Schema {
    return {
      ...trackedFields(),
      name: nameField(),
      type: new fields.StringField({ required: true, choices: this.coreTypes }),
      description: new fields.HTMLField(),
      folder: new ForeignDocumentField("Folder"),
      sorting: new fields.StringField({ required: true, choices: ["a", "m"], initial: "a" }),
      sort: new fields.IntegerSortField(),
      color: new fields.ColorField(),
    };
  }

  /** In a compendium, index entries. */
  get contents(): object[] {
    if (this.pack) {
      return game.packs.get(this.pack)!.index.filter(({ folder }) => folder === this.id);
    }
    return game.collections.get(this.type)?.filter(({ folder }) => folder === this) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    const all = game.packs.get(this.pack)?.folders ?? game.folders;
    const children = all.filter(({ folder }) => folder === this);
    return recursive
      ? children.flatMap((child) => [child, ...child.getSubfolders(true)])
      : children;
  }
}
