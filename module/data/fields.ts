import { parseAttackDice } from "../rules/unit/attack-dice.ts";

const { BooleanField, NumberField, StringField } = foundry.data.fields;

export type Schema = foundry.data.fields.DataSchema;
export type DataField = foundry.data.fields.DataField.Any;

export interface Limits {
  min: number;
  max: number;
}

export function wholeField(initial: number, limits: Limits): DataField {
  return new NumberField({ required: true, nullable: false, integer: true, initial, ...limits });
}

export function decimalField(initial: number, limits: Limits): DataField {
  return new NumberField({ required: true, nullable: false, initial, ...limits });
}

export function switchField(initial: boolean): DataField {
  return new BooleanField({ required: true, initial });
}

export function textField(): DataField {
  return new StringField({ required: true, blank: true, initial: "" });
}

export function choiceField(choices: readonly string[], initial: string | null): DataField {
  const nullable = initial === null;
  return new StringField({
    required: true,
    blank: false,
    nullable,
    choices: [...choices],
    initial,
  });
}

/** unit.roster: Attack Dice as a roster writes them, or empty for none. */
export function diceField(initial: string): DataField {
  return new StringField({
    required: true,
    blank: true,
    initial,
    validate: (text: unknown) => text === "" || parseAttackDice(String(text)) !== undefined,
    validationError: "is not Attack Dice, such as 8, 2d10 or 10+8",
  });
}
