import type { Limits } from "../../rules/fields/field.ts";
import { t } from "../../i18n.ts";
import { templatePath } from "../../system.ts";
import type { Entry } from "./inputs.ts";

/** The partial that draws a `ControlView`. */
export const CONTROL_TEMPLATE = templatePath("sheets/control");

interface OptionView {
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

/** One thing in a list, such as a user. */
export interface Named {
  id: string | null;
  name: string;
}

export function listControl(
  name: string,
  label: string,
  value: string,
  things: readonly Named[],
): ControlView {
  const options = things.map(({ id, name }) => ({
    value: id!,
    label: name,
    selected: id === value,
  }));
  return { name, label, value, options };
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
  return listControl(name, label, value, terms);
}

export function inRows(controls: ControlView[]): ControlView[] {
  return controls.map((control) => ({ ...control, layout: "mz-form-row" }));
}
