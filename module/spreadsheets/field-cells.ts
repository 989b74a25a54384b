import * as v from "valibot";
import type { Language } from "../content/catalogue.ts";
import type { Field } from "../rules/fields/field.ts";
import { schemaOf } from "../rules/fields/schema.ts";
import { LONGEST_VALUE } from "./limits.ts";
import { label, type Subject } from "./messages.ts";
import { dice } from "./notation.ts";
import { RosterError } from "./problem.ts";
import { choice, decimal, inches, listOf, text, whole, yesOrNo } from "./values.ts";
import type { Context, Reader } from "./values.ts";

/** A group, or a list of them, is too much for words, so its cell holds JSON. */
export function holdsJson(field: Field): boolean {
  return (field.type === "list" ? field.item : field).type === "group";
}

/** Each value in the JSON is read as its own cell would be, with the same messages. */
export function jsonReader<Value>(field: Field<Value>, fillsBlanks = false): Reader<Value> {
  const schemas = new WeakMap<Context, v.GenericSchema<Value>>();
  return (cell, context) => {
    const scalar = (each: Field): v.GenericSchema => {
      const read = readerOf(each);
      const readValue = (value: unknown): unknown => {
        const isTooLong = each.type !== "text" && String(value).length > LONGEST_VALUE;
        if (isTooLong) throw new RosterError("tooLong", { most: LONGEST_VALUE });
        return read(String(value), context);
      };
      return v.pipe(v.unknown(), v.transform(readValue));
    };
    if (!schemas.has(context)) schemas.set(context, schemaOf(field, { fillsBlanks, scalar }));
    const schema = v.pipe(v.string(), v.parseJson(), schemas.get(context)! as v.GenericSchema);
    const { output, issues } = v.safeParse(schema, cell, { abortEarly: true });
    if (!issues) return output as Value;
    const key = issues[0].path?.at(-1)?.key;
    if (typeof key === "string") throw new RosterError("wrongField", { field: key });
    throw new RosterError("notJson");
  };
}

/** `synonyms` has other words that people write for each choice. */
export function readerOf<Value>(
  field: Field<Value>,
  synonyms?: Record<string, string>,
): Reader<NonNullable<Value>>;
export function readerOf(field: Field, synonyms?: Record<string, string>): Reader<unknown> {
  if (holdsJson(field)) return jsonReader(field);
  switch (field.type) {
    case "number": {
      const { min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = field;
      return (field.inches ? inches : field.integer ? whole : decimal)({ min, max });
    }
    case "choice":
      return choice(field.labels as Subject, field.choices, synonyms);
    case "list":
      return listOf(readerOf(field.item, synonyms));
    case "flag":
      return yesOrNo;
    default:
      return field.type === "dice" ? dice : text;
  }
}

/** What an export writes for a value. */
export function cellOf(field: Field, value: unknown, language: Language): string | number {
  const isBlank = Array.isArray(value) ? !value.length : value === field.blank;
  if (value === null || (field.sparse && isBlank)) return "";
  if (holdsJson(field)) return JSON.stringify(value);
  switch (field.type) {
    case "choice":
      return label(language, field.labels as Subject, value as string);
    case "list":
      return (value as unknown[]).map((item) => cellOf(field.item, item, language)).join(", ");
    case "flag":
      return label(language, "RosterAnswer", value ? "yes" : "no");
    default:
      return value as string | number;
  }
}
