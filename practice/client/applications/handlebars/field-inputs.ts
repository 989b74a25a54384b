import { notModelled } from "../../strict.ts";
import type { Data } from "../../utils.ts";
import { attributes, html, type Markup } from "../markup.ts";
import { localize } from "../wording.ts";
import type { Field } from "../world-view.ts";
import { type Choice, formGroup, readChoices, selectInput } from "./form-inputs.ts";

function kindsOf(field: object | null): string[] {
  const prototype = field && Object.getPrototypeOf(field);
  return prototype ? [prototype.constructor.name, ...kindsOf(prototype)] : [];
}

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
    ...{ name, id, disabled, readonly, required, autofocus, placeholder, class: classes },
    ...prefixed("data", config.dataset),
    ...prefixed("aria", config.aria),
  };
}

export function fieldInput(field: Field | undefined, config: Data): Markup {
  if (!field) throw new Error("formInput or formGroup was given no field.");
  const kinds = kindsOf(field);
  const { value } = config;
  const common = inputAttributes({ ...config, name: config.name ?? field.fieldPath });
  const input = (own: Data): Markup => html`<input ${attributes({ ...common, ...own })} />`;
  const isNumber = kinds.includes("NumberField");

  const given = config.choices ?? (field.element ?? field).choices;
  const choices = typeof given === "function" ? given() : given;
  if (config.options || choices) {
    const keyed = Array.isArray(choices) ? Object.fromEntries(choices.map((c) => [c, c])) : choices;
    const optional = !field.element && (field.blank || field.nullable || !field.required);
    const blank = (config.blank as string | undefined) ?? (optional ? "" : null);
    return selectInput(
      { ...common, multiple: Boolean(field.element), "data-dtype": isNumber && "Number" },
      (config.options as Choice[] | undefined) ?? readChoices(keyed, config),
      { ...config, selected: value, blank },
    );
  }
  if (kinds.includes("BooleanField")) return input({ type: "checkbox", checked: Boolean(value) });
  if (isNumber) {
    const {
      min = field.min,
      max = field.max,
      step = field.step ?? (field.integer ? 1 : "any"),
    } = config;
    return input({ type: "number", value, min, max, step });
  }
  if (kinds.includes("ColorField")) return input({ type: "color", value: String(value) });
  if (kinds.includes("HTMLField")) {
    return html`<prose-mirror ${attributes({ ...common, value })}></prose-mirror>`;
  }
  if (!kinds.includes("StringField"))
    notModelled(`an input for the ${kinds[0]} ${field.fieldPath}`);
  if (config.elementType !== "textarea") return input({ type: "text", value });
  return html`<textarea ${attributes(common)}>${value}</textarea>`;
}

/** As in Foundry, the label is tied to its input only when there is an `id` or a `rootId`. */
export function fieldGroup(field: Field | undefined, config: Data): Markup {
  if (!field) throw new Error("formInput or formGroup was given no field.");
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
