import type { Limits } from "../../rules/fields/field.ts";
import { t } from "../../i18n.ts";
import { templatePath } from "../../system.ts";
import type { Entry } from "./inputs.ts";

/** The partial that draws a `ControlView`. */
export const CONTROL_TEMPLATE = templatePath("sheets/control");

export interface OptionView {
  value: string;
  label: string;
  selected: boolean;
  locked?: boolean;
}

export interface ControlView {
  name: string;
  label: string;
  value: Entry;
  /** The class of its label; `mz-field` unless told. */
  layout?: "mz-tile" | "mz-form-row";
  /** A caption shorter than the label. */
  short?: string;
  hint?: string;
  placeholder?: string;
  optional?: boolean;
  locked?: boolean;
  isSwitch?: boolean;
  isDice?: boolean;
  limits?: Limits & { step: "1" | "any" };
  options?: OptionView[];
}

export function wholeControl(
  name: string,
  label: string,
  value: number | null,
  { min, max }: Limits,
): ControlView {
  return { name, label, value, limits: { min, max, step: "1" } };
}

export function switchControl(name: string, label: string, value: boolean): ControlView {
  return { name, label, value, isSwitch: true };
}

/** The options of a list of things that have an id and a name, such as users. */
export function namedOptions(
  things: readonly { id: string | null; name: string }[],
  chosen: string,
): OptionView[] {
  return things.map(({ id, name }) => ({ value: id!, label: name, selected: id === chosen }));
}

/** A choice among the terms under `MAZTICA.<vocabulary>`. */
export function choiceControl(
  name: string,
  label: string,
  value: string,
  vocabulary: string,
  choices: readonly string[],
): ControlView {
  const terms = choices.map((id) => ({ id, name: t(`${vocabulary}.${id}`) }));
  return { name, label, value, options: namedOptions(terms, value) };
}

export function inRows(controls: ControlView[]): ControlView[] {
  return controls.map((control) => ({ ...control, layout: "mz-form-row" }));
}
