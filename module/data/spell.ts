import { text } from "../rules/fields/field.ts";
import { BLANK_SPELL, SPELL_FIELDS, type Spell } from "../rules/magic/spell.ts";
import { emblem, isPlaceholder } from "./emblems.ts";
import { dataSchema, type Schema } from "./fields.ts";
import { SystemModel } from "./system-model.ts";

export class SpellModel extends SystemModel<Item.Implementation> {
  declare notes: string;

  static override defineSchema(): Schema {
    return dataSchema({ ...SPELL_FIELDS, notes: text });
  }

  /** What the rules know of this item. */
  get spell(): Spell {
    const stored = Object.entries(this).filter(([key]) => key in BLANK_SPELL);
    const { id, name } = this.parent;
    return { ...BLANK_SPELL, ...Object.fromEntries(stored), id: id ?? "", name };
  }

  /** A spell that arrives inside a new actor gets no picture of its own. */
  get art(): string {
    return isPlaceholder(this.parent.img) ? emblem("spell") : this.parent.img!;
  }

  protected override async _preCreate(): Promise<void> {
    this.parent.updateSource({ img: this.art });
  }
}
