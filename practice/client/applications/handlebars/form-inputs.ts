import type { Data } from "../../utils.ts";
import { attributes, html, type Markup } from "../markup.ts";
import { localize } from "../text.ts";

export interface Choice {
  value: string;
  label: string;
  group?: string;
  disabled?: boolean;
  selected?: boolean;
}

export interface ChoiceOptions {
  selected?: unknown;
  blank?: string | null;
  sort?: boolean;
  localize?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

/** An array's plain entries are keyed by their index, as in Foundry. */
export function readChoices(choices: object, options: ChoiceOptions = {}): Choice[] {
  const { valueAttr = "value", labelAttr = "label" } = options;
  return Object.entries(choices).map(([key, entry]: [string, unknown]) => {
    const data = (typeof entry === "object" ? entry : { [labelAttr]: entry }) as Data;
    return { ...data, value: String(data[valueAttr] ?? key), label: String(data[labelAttr]) };
  });
}

export function optionList(choices: Choice[], options: ChoiceOptions): Markup {
  const { selected, blank, sort } = options;
  const chosen = [selected instanceof Set ? [...selected] : selected].flat().map(String);
  const word = (label: string): string => (options.localize ? localize(label) : label);
  const all = choices.map((choice) => ({ ...choice, label: word(choice.label) }));
  if (sort) all.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") all.unshift({ value: "", label: word(blank) });
  const groups = [...new Set(all.map(({ group }) => group))];
  return html`${groups.map((group) => {
    const rows = all
      .filter((choice) => choice.group === group)
      .map(({ value, label, disabled, selected }) => {
        const state = { value, disabled, selected: selected || chosen.includes(value) };
        return html`<option ${attributes(state)}>${label}</option>`;
      });
    return group ? html`<optgroup label="${word(group)}">${rows}</optgroup>` : rows;
  })}`;
}

export function selectInput(all: Data, choices: Choice[], options: ChoiceOptions = {}): Markup {
  return html`<select ${attributes(all)}>
    ${optionList(choices, options)}
  </select>`;
}

interface Group {
  label: string;
  input: Markup;
  id?: string;
  hint?: string;
  units?: string;
  classes?: string;
}

export function formGroup({ label, input, id, hint, units, classes }: Group): Markup {
  return html`<div class="form-group ${classes}">
    <label ${attributes({ for: id })}
      >${label}${units && html` <span class="units">(${units})</span>`}</label
    >
    <div class="form-fields">${input}</div>
    ${hint && html`<p class="hint">${hint}</p>`}
  </div>`;
}
