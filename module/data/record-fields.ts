import { choiceField, textField, type DataField, type Schema } from "./fields.ts";

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

export function countField(): DataField {
  return new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 });
}

export function countsField(): DataField {
  return new ArrayField(countField());
}

export function numberField(): DataField {
  return new NumberField({ required: true, nullable: false, initial: 0 });
}

export function turnOrNull(): DataField {
  return new NumberField({ required: true, nullable: true, integer: true, initial: null });
}

export function idOrNull(): DataField {
  return new StringField({ required: true, nullable: true, blank: false, initial: null });
}

export function textsField(): DataField {
  return new ArrayField(textField());
}

export function choicesField(choices: readonly string[]): DataField {
  return new ArrayField(choiceField(choices, choices[0]));
}

export function groupsField(fields: Schema): DataField {
  return new ArrayField(new SchemaField(fields));
}

export function groupOrNull(fields: Schema): DataField {
  return new SchemaField(fields, { required: true, nullable: true, initial: null });
}
