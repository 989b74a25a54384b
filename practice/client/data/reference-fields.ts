import { Color, type Data } from "../utils.ts";
import type { FieldOptions } from "./data-field.ts";
import { StringField } from "./simple-fields.ts";

/** Text of a fixed form, which is null when empty. */
class ReferenceField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class ColorField extends ReferenceField {
  protected override _validateText(text: string): void {
    if (!/^#[0-9a-f]{6}$/i.test(text)) this.fail("must be a hexadecimal color string");
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? Color.from(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value instanceof Color ? value.css : value;
  }
}

const FILE_CATEGORIES: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends ReferenceField {
  declare categories: string[];

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!this.categories?.length) throw new Error("A FilePathField needs its categories.");
  }

  protected override _validateText(path: string): void {
    if (!this.categories.some((category) => FILE_CATEGORIES[category].test(path))) {
      this.fail(`${path} does not have a valid file extension`);
    }
  }
}

export class DocumentIdField extends ReferenceField {
  protected override _cleanType(value: unknown): string | null {
    return super._cleanType(typeof value === "object" ? (value as Data)._id : value);
  }

  protected override _validateText(id: string): void {
    if (!/^[a-zA-Z0-9]{16}$/.test(id)) this.fail(`${id} is not a 16-character alphanumeric id`);
  }
}
