import type { DataField } from "./data/data-field.ts";
import type { DataModel } from "./data/data-model.ts";
import { childrenOf } from "./data/nested-fields.ts";
import { game } from "./globals.ts";
import { type Data, getProperty, mergeObject } from "./utils.ts";

export class Localization {
  readonly translations: Data = {};
  /** The system's strings arrive after `init`, as in Foundry; a key of theirs must exist. */
  readonly #systemStrings: Data;

  constructor(
    readonly lang: string,
    systemStrings: Data,
  ) {
    this.#systemStrings = systemStrings;
  }

  static localizeDataModel(
    model: typeof DataModel,
    { prefixes = model.LOCALIZATION_PREFIXES } = {},
  ): void {
    for (const prefix of prefixes) labelFields(model.schema, `${prefix}.FIELDS`);
  }

  initialize(): void {
    mergeObject(this.translations, this.#systemStrings);
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string): string {
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    const [namespace, subject] = key.split(".");
    if (subject && Object.hasOwn(this.#systemStrings, namespace) && !key.endsWith(".base")) {
      throw new Error(`There is no "${this.lang}" translation of ${key}, or not yet.`);
    }
    return key;
  }

  format(key: string, values: Data = {}): string {
    return this.localize(key).replace(/\{([^}]+)\}/g, (_, name: string) => {
      if (values[name] === undefined) throw new Error(`${key} needs a value for {${name}}.`);
      return String(values[name]);
    });
  }

  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style: "long", type: "conjunction", ...options });
  }
}

function labelFields(parent: DataField, path: string): void {
  for (const [name, field] of Object.entries(childrenOf(parent))) {
    for (const part of ["label", "hint"] as const) {
      const key = `${path}.${name}.${part}`;
      if (game.i18n.has(key)) field[part] = game.i18n.localize(key);
    }
    labelFields(field, `${path}.${name}`);
  }
}
