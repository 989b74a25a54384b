export { DataField } from "./data-field.ts";
export { EmbeddedDataField } from "./data-model.ts";
export {
  ArrayField,
  SchemaField,
  SetField,
  TypedObjectField,
  TypedSchemaField,
} from "./nested-fields.ts";
export * from "./simple-fields.ts";
