import * as v from "valibot";
import { parseAttackDice } from "../unit/attack-dice.ts";
import { mapFields, type Field } from "./field.ts";

export function isDiceOrNone(text: unknown): boolean {
  return text === "" || parseAttackDice(String(text)) !== undefined;
}

function scalarSchema(field: Field): v.GenericSchema {
  if (field.type === "choice") return v.picklist(field.choices);
  if (field.type === "flag") return v.boolean();
  if (field.type === "dice") return v.pipe(v.string(), v.check<string>(isDiceOrNone));
  if (field.type !== "number") return v.string();
  const { min = -Infinity, max = Infinity, integer } = field;
  return v.pipe(v.number(), integer ? v.integer() : v.finite(), v.minValue(min), v.maxValue(max));
}

interface SchemaOptions {
  /** A key that is left out takes its blank value. One that can be null always does. */
  fillsBlanks?: boolean;
  /** A group may have keys that it does not declare. */
  allowsUnknown?: boolean;
  /** Reads whatever is neither a list nor a group. */
  scalar?: (field: Field) => v.GenericSchema;
}

/** Accepts the values that a field can hold, and by default no unknown key. */
export function schemaOf<Value>(
  field: Field<Value>,
  options: SchemaOptions = {},
): v.GenericSchema<Value> {
  const { fillsBlanks, allowsUnknown, scalar = scalarSchema } = options;
  const entry = (each: Field): v.GenericSchema =>
    fillsBlanks || each.blank === null
      ? v.optional(schemaOf(each, options), each.blank)
      : schemaOf(each, options);
  let schema: v.GenericSchema;
  const object = (entries: v.ObjectEntries): v.GenericSchema =>
    allowsUnknown ? v.object(entries) : v.strictObject(entries);
  if (field.type === "group") schema = object(mapFields(field.fields, entry));
  else schema = field.type === "list" ? v.array(schemaOf(field.item, options)) : scalar(field);
  return (field.blank === null ? v.nullable(schema) : schema) as v.GenericSchema<Value>;
}
