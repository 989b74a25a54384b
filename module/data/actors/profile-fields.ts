import {
  BLANK_LINE,
  BLANK_PROFILE,
  LIMITS,
  MISSILES,
  TRAITS,
  WEAPONS,
  type Profile,
  type RosterLine,
} from "../../rules/unit/profile.ts";
import {
  choiceField,
  decimalField,
  diceField,
  switchField,
  textField,
  wholeField,
  type DataField,
  type Schema,
} from "../fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export function lineField(initial: Partial<RosterLine> = {}): DataField {
  const line = { ...BLANK_LINE, ...initial };
  return new SchemaField({
    attack: diceField(line.attack),
    chargeAttack: diceField(line.chargeAttack),
    missileAttack: diceField(line.missileAttack),
    missile: choiceField(MISSILES, line.missile),
    range: new SchemaField({
      short: decimalField(line.range.short, LIMITS.range),
      medium: decimalField(line.range.medium, LIMITS.range),
      long: decimalField(line.range.long, LIMITS.range),
    }),
    weapon: choiceField(WEAPONS, line.weapon),
    armor: wholeField(line.armor, LIMITS.armor),
    morale: wholeField(line.morale, LIMITS.morale),
    move: decimalField(line.move, LIMITS.move),
    fly: decimalField(line.fly, LIMITS.move),
  });
}

/** What everything on the table has, buildings too. */
export function bodyFields(initial: Partial<Profile> = {}): Schema {
  const { hits, points, base } = { ...BLANK_PROFILE, ...initial };
  return {
    hits: wholeField(hits, LIMITS.hits),
    points: decimalField(points, LIMITS.points),
    base: new SchemaField({
      width: decimalField(base.width, LIMITS.base),
      depth: decimalField(base.depth, LIMITS.base),
    }),
  };
}

/** What all who fight have. */
export function fighterFields(initial: Partial<Profile> = {}): Schema {
  return {
    ...bodyFields(initial),
    line: lineField(initial.line),
    maztican: switchField(true),
    traits: new ArrayField(choiceField(TRAITS, TRAITS[0])),
    people: textField(),
    hates: textField(),
  };
}
