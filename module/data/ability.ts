import { ABILITY_FIELDS, BLANK_ABILITY, type AbilityItem } from "../rules/ability/effect.ts";
import { text } from "../rules/fields/field.ts";
import { dataSchema, type Schema } from "./fields.ts";
import { ItemModel } from "./item-model.ts";

export class AbilityModel extends ItemModel {
  static override defineSchema(): Schema {
    return dataSchema({ ...ABILITY_FIELDS, notes: text });
  }

  get ability(): AbilityItem {
    return this.read(BLANK_ABILITY);
  }
}
