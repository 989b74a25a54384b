import { text } from "../rules/fields/field.ts";
import { BLANK_SPELL, SPELL_FIELDS, type Spell } from "../rules/magic/spell.ts";
import { dataSchema, type Schema } from "./fields.ts";
import { ItemModel } from "./item-model.ts";

export class SpellModel extends ItemModel {
  static override defineSchema(): Schema {
    return dataSchema({ ...SPELL_FIELDS, notes: text });
  }

  get spell(): Spell {
    return this.read(BLANK_SPELL);
  }
}
