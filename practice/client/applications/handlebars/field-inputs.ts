import type { DataField } from "../../data/data-field.ts";
import * as fields from "../../data/fields.ts";
import { notModelled } from "../../strict.ts";
import type { Data } from "../../utils.ts";
import { attributes, html, type Markup } from "../markup.ts";
import { localize } from "../text.ts";
import { type Choice, formGroup, readChoices, selectInput } from "./form-inputs.ts";

function prefixed(prefix: string, values: unknown): Data {
  const kebab = (key: string): string => key.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);
  return Object.fromEntries(
    Object.entries(values ?? {}).map(([key, value]) => [`${prefix}-${kebab(key)}`, String(value)]),
  );
}

/** The attributes that Foundry passes from a helper's hash to its input. */
export function inputAttributes(config: Data): Data {
  const { name, id, disabled, readonly, required, autofocus, placeholder, classes } = config;
  return {
    name,
    id,
    disabled,
    readonly,
    required,
    autofocus,
    placeholder,
    class: classes,
    ...prefixed("data", config.dataset),
    ...prefixed("aria", config.aria),
  };
}

function choiceInput(field: DataField, choices: object, common: Data, config: Data): Markup {
  const multiple = field instanceof fields.ArrayField;
  const mayBeBlank = field instanceof fields.StringField && field.blank;
  const optional = !multiple && (mayBeBlank || field.nullable || !field.required);
  const blank = (config.blank as string | undefined) ?? (optional ? "" : null);
  const keyed = Array.isArray(choices) ? Object.fromEntries(choices.map((c) => [c, c])) : choices;
  return selectInput(
    { ...common, multiple, "data-dtype": field instanceof fields.NumberField && "Number" },
    (config.options as Choice[] | undefined) ?? readChoices(keyed, config),
    { ...config, selected: config.value, blank },
  );
}

export function fieldInput(field: DataField | undefined, config: Data): Markup {
  if (!field) throw new Error("formInput was given no field.");
  const { value } = config;
  const common = inputAttributes({ ...config, name: config.name ?? field.fieldPath });
  const input = (own: Data): Markup => html`<input ${attributes({ ...common, ...own })} />`;

  const { options } = field instanceof fields.ArrayField ? field.element : field;
  const given = config.options ?? config.choices ?? options.choices;
  if (given) {
    return choiceInput(field, typeof given === "function" ? given() : given, common, config);
  }
  if (field instanceof fields.BooleanField) {
    return input({ type: "checkbox", checked: Boolean(value) });
  }
  if (field instanceof fields.NumberField) {
    const {
      min = field.min,
      max = field.max,
      step = field.step ?? (field.integer ? 1 : "any"),
    } = config;
    return input({ type: "number", value, min, max, step });
  }
  if (field instanceof fields.ColorField) return input({ type: "color", value: String(value) });
  if (field instanceof fields.HTMLField) {
    return html`<prose-mirror ${attributes({ ...common, value })}></prose-mirror>`;
  }
  if (!(field instanceof fields.StringField)) notModelled(`an input for ${field.fieldPath}`);
  if (config.elementType !== "textarea") return input({ type: "text", value });
  return html`<textarea ${attributes(common)}>${value}</textarea>`;
}

/** As in Foundry, the label is tied to its input only when there is an `id` or a `rootId`. */
export function fieldGroup(field: DataField | undefined, config: Data): Markup {
  if (!field) throw new Error("formGroup was given no field.");
  const word = (text: unknown): string =>
    config.localize ? localize(text as string) : ((text as string) ?? "");
  const name = config.name ?? field.fieldPath;
  const id = (config.id ?? (config.rootId && `${config.rootId}-${name}`)) as string | undefined;
  return formGroup({
    id,
    label: word(config.label ?? (field.label || field.fieldPath)),
    hint: word(config.hint ?? field.hint),
    units: word(config.units),
    classes: [config.classes, config.stacked && "stacked"].filter(Boolean).join(" "),
    input: fieldInput(field, { ...config, id, classes: undefined }),
  });
}
