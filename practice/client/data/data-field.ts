import { type Data, deepClone } from "../utils.ts";

export type FieldOptions = Data;

export class DataModelValidationError extends Error {
  override name = "DataModelValidationError";
}

export interface ValidationFailure {
  message: string;
  asError(): Error;
}

/** What all fields share: an initial value, cleaning, validation and preparation. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare options: FieldOptions;
  declare name: string | undefined;
  declare parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    const { validate: _validate, ...settings } = options;
    Object.assign(this, new.target._defaults, settings, { options });
  }

  static get _defaults(): FieldOptions {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** Makes `field` a child of this one; Foundry lets a field have one parent only. */
  protected adopt<F extends DataField>(field: F, name: string): F {
    if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
    if (field.parent) throw new Error(`The field "${name}" already belongs to another parent.`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  /** `source` is the object that holds the value. */
  clean(value: unknown, { source }: { source?: Data } = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) {
      const initial = this.getInitialValue(source);
      return initial === null || initial === undefined ? initial : this._cleanType(initial, source);
    }
    return this._cleanType(value, source);
  }

  protected _cleanType(value: unknown, _source?: Data): unknown {
    return value;
  }

  /** Throws an error that names the field and the fault. */
  check(value: unknown, source?: Data): void {
    if (value === undefined) {
      if (this.required) this.fail("may not be undefined");
    } else if (value === null) {
      if (!this.nullable) this.fail("may not be null");
    } else {
      this._validateType(value, source);
      const custom = this.options.validate as ((value: unknown) => unknown) | undefined;
      if (custom?.(value) === false) this.fail(this.validationError);
    }
  }

  validate(value: unknown): ValidationFailure | undefined {
    try {
      this.check(value);
      return undefined;
    } catch (error) {
      return { message: (error as Error).message, asError: () => error as Error };
    }
  }

  protected _validateType(_value: unknown, _source?: Data): void {}

  protected fail(fault: string): never {
    throw new DataModelValidationError(`${this.fieldPath}: ${fault}`);
  }

  /** The prepared form of a stored value. A function becomes a getter on the model. */
  initialize(value: unknown, _model: object): unknown {
    return value;
  }

  /** The plain form of a prepared value. */
  toObject(value: unknown): unknown {
    return value;
  }
}
