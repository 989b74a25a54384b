import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { game } from "../globals.ts";
import type { Data } from "../utils.ts";
import { ClientDocument } from "./document.ts";
import { nameField } from "./document-fields.ts";

export class Setting extends ClientDocument {
  static override documentName = "Setting";

  declare key: string;
  declare user: string | null;

  static override defineSchema(): Schema {
    return {
      _id: new fields.DocumentIdField(),
      key: nameField(),
      value: new fields.JSONField({ required: true }),
      user: new fields.DocumentIdField(),
    };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    this._onUpdate({}, options, userId);
  }

  override _onUpdate(_changed: Data, options: Data, userId: string): void {
    if (!this.user || this.user === game.userId) game.settings.announce(this.key, options, userId);
  }
}
