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

/** A choice among the terms under `MAZTICA.<vocabulary>`. */
export function choiceControl(
  name: string,
  label: string,
  value: string,
  vocabulary: string,
  choices: readonly string[],
): ControlView {
  const options = choices.map((choice) => ({
    value: choice,
    label: t(`${vocabulary}.${choice}`),
    selected: choice === value,
  }));
  return { name, label, value, options };
}

export function inRows(controls: ControlView[]): ControlView[] {
  return controls.map((control) => ({ ...control, layout: "mz-form-row" }));
}
