import Handlebars, { type HelperOptions } from "handlebars";
import { game } from "../../globals.ts";
import { notInBothVersions, notModelled } from "../../strict.ts";
import { attributes, html, trusted } from "../markup.ts";
import { localize } from "../text.ts";
import { fieldGroup, fieldInput, inputAttributes } from "./field-inputs.ts";
import { optionList, readChoices } from "./form-inputs.ts";

function translate(key: unknown, { hash }: HelperOptions): string {
  if (key === undefined || key === null) throw new Error("localize was given no key.");
  if (Object.keys(hash).length === 0) return localize(String(key));
  return game.i18n.format(String(key), hash);
}

function numberFormat(value: unknown, { hash }: HelperOptions): Handlebars.SafeString {
  const digits = Number(value).toFixed(hash.decimals ?? 0);
  return trusted(hash.sign && Number(value) >= 0 ? `+${digits}` : digits);
}

function numberInput(value: unknown, { hash }: HelperOptions): Handlebars.SafeString {
  const { min, max, step = "any" } = hash;
  const all = { ...inputAttributes({ classes: hash.class, ...hash }), value, min, max, step };
  return html`<input type="number" ${attributes(all)} />`;
}

function radioBoxes(name: string, choices: object, { hash }: HelperOptions): Handlebars.SafeString {
  return html`${readChoices(choices).map(({ value, label }) => {
    const state = { name, value, checked: String(hash.checked) === value };
    const words = hash.localize ? localize(label) : label;
    return html`<label class="checkbox"
      ><input type="radio" ${attributes(state)} /> ${words}</label
    >`;
  })}`;
}

/** Core's helpers and no others. Handlebars passes its own options last. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize: translate,
    numberFormat,
    numberInput,
    radioBoxes,
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    concat: (...values) => trusted(values.slice(0, -1).join("")),
    ifThen: (test, yes, no) => (test ? yes : no),
    object: ({ hash }) => hash,
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
    not: (value) => !value,
    and: (...values) => values.slice(0, -1).every(Boolean),
    or: (...values) => values.slice(0, -1).some(Boolean),
    selectOptions: (choices, { hash }) => optionList(readChoices(choices, hash), hash),
    formInput: (field, { hash }) => fieldInput(field, hash),
    formGroup: (field, { hash }) => fieldGroup(field, hash),
    formField: (field, { hash }) => fieldGroup(field, hash),
    editor: () => notModelled("the editor helper"),
    select: () => notInBothVersions("the select helper"),
    colorPicker: () => notInBothVersions("the colorPicker helper"),
  });
}
