import { type Data, deepClone, diffObject, expandObject, mergeObject } from "../utils.ts";
import type { FieldOptions } from "./data-field.ts";
import { type Schema, SchemaField } from "./nested-fields.ts";

export interface ModelContext {
  parent?: DataModel | null;
  /** The compendium that a document is in. */
  pack?: string | null;
  /** The source belongs to a larger one, so it is used as it is rather than copied. */
  shared?: boolean;
  /** The source has been cleaned and validated already. */
  trusted?: boolean;
}

export interface SourceUpdateOptions {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<typeof DataModel, SchemaField>();

/** Stored data, `_source`, and the prepared copy of it that sits on the model itself. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare _source: Data;
  declare parent: DataModel | null;

  constructor(data: object = {}, context: ModelContext = {}) {
    const given = data instanceof DataModel ? data.toObject() : (data as Data);
    let source = context.shared ? given : expandObject(given);
    if (!context.trusted) {
      source = new.target.cleanData(new.target.migrated(source));
      new.target.check(source);
    }
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: context.parent ?? null },
    });
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this)!;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static migrated(source: Data): Data {
    const migrated = this.migrateData(source);
    if (!migrated) throw new Error(`${this.name}.migrateData must return its source.`);
    return migrated;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  static validateJoint(_source: Data): void {}

  static check(source: Data): void {
    this.schema.check(source);
    this.validateJoint(source);
  }

  static fromSource(source: Data, context?: ModelContext): DataModel {
    return new this(source, context);
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      const access =
        typeof value === "function"
          ? { get: value as () => unknown }
          : { value, writable: true, enumerable: true };
      Object.defineProperty(this, name, { ...access, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Without `strict`, answers whether the source, with `changes`, is valid. */
  validate({ changes = {}, strict = true }: { changes?: Data; strict?: boolean } = {}): boolean {
    try {
      this.updateSource(changes, { dryRun: true });
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  /** Cleans and validates `changes`, stores them, and returns those that made a difference. */
  updateSource(changes: Data = {}, options: SourceUpdateOptions = {}): Data {
    const { dryRun = false, diff = true, recursive = true } = options;
    const wanted = expandObject(changes);
    const names = this.schema.keys().filter((name) => name in wanted);
    const source = { ...this._source };
    const changed: Data = {};
    for (const name of names) {
      const value = recursive ? this._merged(name, wanted[name]) : wanted[name];
      changed[name] = source[name] = this.schema.fields[name].clean(value, { source });
      this.schema.fields[name].check(source[name], source);
    }
    (this.constructor as typeof DataModel).validateJoint(source);

    const difference = diff && recursive ? diffObject(this._source, changed) : deepClone(changed);
    if (!dryRun) {
      Object.assign(this._source, changed);
      this._initialize();
    }
    return difference;
  }

  protected _merged(name: string, change: unknown): unknown {
    return mergeObject({ value: deepClone(this._source[name]) }, { value: change }).value;
  }

  clone(changes: Data = {}, context: ModelContext = {}): this {
    const Model = this.constructor as new (source: Data, context: ModelContext) => this;
    return new Model(mergeObject(this.toObject(), changes), { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class EmbeddedDataField extends SchemaField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options: FieldOptions = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  protected override _validateType(value: unknown): void {
    super._validateType(value);
    this.model.validateJoint(value as Data);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return value && new this.model(value, { parent, shared: true, trusted: true });
  }
}
