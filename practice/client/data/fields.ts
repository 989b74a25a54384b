export { DataField } from "./data-field.ts";
export { EmbeddedDataField } from "./data-model.ts";
export { ArrayField, SchemaField, SetField, TypedSchemaField } from "./nested-fields.ts";
export * from "./reference-fields.ts";
export * from "./simple-fields.ts";
