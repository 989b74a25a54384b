import type { Schema } from "../data/nested-fields.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import { directoryFields, imageField, inertFields, subtypeFields } from "./document-fields.ts";
import type { User } from "./user.ts";

export class Item extends ClientDocument {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare parent: Actor | null;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...subtypeFields("Item"),
      img: imageField(this.DEFAULT_ICON),
      ...inertFields("effects"),
    };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  override getUserLevel(user?: User): number {
    return this.parent?.getUserLevel(user) ?? super.getUserLevel(user);
  }
}
