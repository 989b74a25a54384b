import {
  BLANK_SPELL,
  EFFECTS,
  SPELL_LIMITS,
  SPELL_SHAPES,
  TRADITIONS,
  type Spell,
} from "../rules/magic/spell.ts";
import { LIMITS, MISSILES } from "../rules/unit/profile.ts";
import { emblem, isPlaceholder } from "./emblems.ts";
import {
  choiceField,
  decimalField,
  diceField,
  switchField,
  textField,
  wholeField,
  type Schema,
} from "./fields.ts";
import { SystemModel } from "./system-model.ts";

export class SpellModel extends SystemModel<Item.Implementation> {
  declare notes: string;

  static override defineSchema(): Schema {
    return {
      effect: choiceField(EFFECTS, BLANK_SPELL.effect),
      tradition: choiceField(TRADITIONS, BLANK_SPELL.tradition),
      level: wholeField(BLANK_SPELL.level, SPELL_LIMITS.level),
      shape: choiceField(SPELL_SHAPES, BLANK_SPELL.shape),
      size: decimalField(BLANK_SPELL.size, LIMITS.range),
      perHit: decimalField(BLANK_SPELL.perHit, LIMITS.range),
      width: decimalField(BLANK_SPELL.width, LIMITS.range),
      range: decimalField(BLANK_SPELL.range, LIMITS.range),
      delay: wholeField(BLANK_SPELL.delay, SPELL_LIMITS.count),
      duration: wholeField(BLANK_SPELL.duration, SPELL_LIMITS.count),
      uses: wholeField(BLANK_SPELL.uses, SPELL_LIMITS.count),
      attack: diceField(BLANK_SPELL.attack),
      saves: switchField(BLANK_SPELL.saves),
      fire: switchField(BLANK_SPELL.fire),
      missile: choiceField(MISSILES, BLANK_SPELL.missile),
      notes: textField(),
    };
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
