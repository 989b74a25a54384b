import { type Data, isPlainObject } from "../utils.ts";
import { DataField, type FieldOptions } from "./data-field.ts";
import { ObjectField, StringField } from "./simple-fields.ts";

export type Schema = Record<string, DataField>;

function mapValues(object: unknown, change: (value: unknown, key: string) => unknown): unknown {
  if (typeof object !== "object" || object === null) return object;
  const mapped: Data = {};
  for (const key of Object.keys(object)) mapped[key] = change((object as Data)[key], key);
  return mapped;
}

export class SchemaField extends ObjectField {
  readonly fields: Schema = {};
  readonly #entries: [string, DataField][];

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    for (const [name, field] of Object.entries(fields)) this.fields[name] = this.adopt(field, name);
    this.#entries = Object.entries(this.fields);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): readonly [string, DataField][] {
    return this.#entries;
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.fields[name];
  }

  getField(path: string | string[]): DataField | undefined {
    const names = typeof path === "string" ? path.split(".") : path;
    return names.reduce<DataField | undefined>((field, name) => childOf(field, name), this);
  }

  /** Cleans in place, and drops the keys that the schema does not name. */
  protected override _cleanType(value: unknown): Data {
    const source = super._cleanType(value);
    for (const key of Object.keys(source)) if (!this.has(key)) delete source[key];
    for (const [name, field] of this.entries()) {
      source[name] = field.clean(source[name], { source });
      if (source[name] === undefined) delete source[name];
    }
    return source;
  }

  protected override _validateType(value: unknown): void {
    super._validateType(value);
    for (const [name, field] of this.entries()) field.check((value as Data)[name], value as Data);
  }

  override initialize(value: unknown, model: object): unknown {
    return mapValues(value, (entry, name) => this.fields[name].initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    if (!value) return value;
    return mapValues(this.fields, (_, name) => this.fields[name].toObject((value as Data)[name]));
  }
}

export class ArrayField extends DataField {
  declare min?: number;
  declare max?: number;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  protected override _cleanType(value: unknown): unknown[] {
    return asArray(value).map((entry) => this.element.clean(entry));
  }

  protected override _validateType(value: unknown): void {
    if (!Array.isArray(value)) this.fail("must be an array");
    if (value.length < (this.min ?? 0)) this.fail(`needs at least ${this.min} entries`);
    if (value.length > (this.max ?? Infinity)) this.fail(`may have at most ${this.max} entries`);
    for (const entry of value) this.element.check(entry);
  }

  override initialize(value: unknown, model: object): unknown {
    return value && (value as unknown[]).map((entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return value && asArray(value).map((entry) => this.element.toObject(entry));
  }
}

/** A form's `list.0.name` arrives as an object with numbers for keys, and replaces the array. */
function asArray(value: unknown): unknown[] {
  if (Array.isArray(value) || value instanceof Set) return [...value];
  if (!isPlainObject(value)) return [value];
  const indexed = Object.entries(value).filter(([key]) => /^\d+$/.test(key));
  return Array.from(Object.assign([], Object.fromEntries(indexed)));
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: object): unknown {
    return value && new Set(super.initialize(value, model) as unknown[]);
  }
}

/** One of several schemas, chosen by the value's `type`. */
export class TypedSchemaField extends ObjectField {
  readonly types: Record<string, SchemaField> = {};

  constructor(types: Record<string, Schema | SchemaField>, options: FieldOptions = {}) {
    super(options);
    for (const [name, schema] of Object.entries(types)) {
      const type = new StringField({ required: true, blank: false, initial: name });
      const field = schema instanceof SchemaField ? schema : new SchemaField({ type, ...schema });
      this.types[name] = this.adopt(field, name);
    }
  }

  #schemaOf(value: unknown): SchemaField | undefined {
    return this.types[(value as Data | null)?.type as string];
  }

  protected override _cleanType(value: unknown): Data {
    return super._cleanType(this.#schemaOf(value)?.clean(value) ?? value);
  }

  protected override _validateType(value: unknown): void {
    const schema = this.#schemaOf(value);
    if (!schema) this.fail(`"${(value as Data).type}" is not a valid type`);
    schema.check(value);
  }

  override initialize(value: unknown, model: object): unknown {
    return this.#schemaOf(value)?.initialize(value, model) ?? value;
  }
}

export function childrenOf(field: DataField | undefined): Schema {
  if (field instanceof SchemaField) return field.fields;
  return field instanceof ArrayField ? { element: field.element } : {};
}

function childOf(field: DataField | undefined, name: string): DataField | undefined {
  return childrenOf(field)[name];
}
