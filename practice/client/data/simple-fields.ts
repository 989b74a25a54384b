import { type Data, deepClone, isPlainObject } from "../utils.ts";
import { DataField, type FieldOptions } from "./data-field.ts";

export type Choices = unknown[] | Data | (() => unknown[] | Data);

function isChoice(choices: Choices, value: unknown): boolean {
  const offered = typeof choices === "function" ? choices() : choices;
  return Array.isArray(offered) ? offered.includes(value) : String(value) in offered;
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cleanType(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer?: boolean;
  declare positive?: boolean;
  declare choices?: Choices;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true };
  }

  protected override _cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) this.fail("must be a finite number");
    if (this.positive && value <= 0) this.fail("must be a positive number");
    if (this.integer && !Number.isInteger(value)) this.fail("must be an integer");
    if (value < (this.min ?? -Infinity)) this.fail(`must be at least ${this.min}`);
    if (value > (this.max ?? Infinity)) this.fail(`must be at most ${this.max}`);
    if (this.choices && !isChoice(this.choices, value)) this.fail(`${value} is not a valid choice`);
  }
}

export class AngleField extends NumberField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: false, initial: 0, min: 0, max: 360 };
  }

  protected override _cleanType(value: unknown): number {
    const degrees = Number(value) % 360;
    return degrees < 0 ? degrees + 360 : degrees;
  }
}

export class AlphaField extends NumberField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: false, initial: 1, min: 0, max: 1 };
  }
}

export class IntegerSortField extends NumberField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices?: Choices;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true };
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  protected override _cleanType(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") this.fail("must be a string");
    if (value !== "") this._validateText(value);
    else if (!this.blank) this.fail("may not be a blank string");
  }

  protected _validateText(text: string): void {
    if (this.choices && !isChoice(this.choices, text)) this.fail(`${text} is not a valid choice`);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return this.nullable ? null : {};
  }

  protected override _cleanType(value: unknown, _source?: Data): Data {
    const plain = (value as { toObject?: () => unknown }).toObject?.() ?? value;
    return isPlainObject(plain) ? plain : {};
  }

  protected override _validateType(value: unknown, _source?: Data): void {
    if (!isPlainObject(value)) this.fail("must be an object");
  }

  override initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class JSONField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: false };
  }

  protected override _cleanType(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return JSON.stringify(value);
  }
}
