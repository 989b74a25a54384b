import { mapFields, type Field, type Fields } from "../rules/fields/field.ts";
import { isDiceOrNone } from "../rules/fields/schema.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export type Schema = foundry.data.fields.DataSchema;
type DataField = foundry.data.fields.DataField.Any;

function dataField(field: Field, initial: unknown = field.blank): DataField {
  const nullable = initial === null;
  const options = { required: true, nullable, initial: initial as never };
  switch (field.type) {
    case "number": {
      const { min, max, integer = false } = field;
      return new NumberField({ ...options, integer, min, max });
    }
    case "flag":
      return new BooleanField(options);
    case "text":
      return new StringField({ ...options, blank: true });
    case "dice": {
      const validationError = "is not Attack Dice, such as 8, 2d10 or 10+8";
      return new StringField({ ...options, blank: true, validate: isDiceOrNone, validationError });
    }
    case "choice":
      return new StringField({ ...options, blank: false, choices: [...field.choices] });
    case "list":
      return new ArrayField(dataField(field.item));
    case "group":
      return new SchemaField(dataSchema(field.fields, initial ?? {}), nullable ? options : {});
  }
}

/** Foundry's fields for the rules' own. `initial` has those that do not start blank. */
export function dataSchema(fields: Fields, initial: object = {}): Schema {
  return mapFields(fields, (field, key) => dataField(field, Reflect.get(initial, key)));
}
