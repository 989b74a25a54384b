import type { Control } from "./inputs.ts";

/** What each control held when the window last took its value, or drew it. */
const taken = new WeakMap<Control, string>();

function isTicked(control: Control): control is HTMLInputElement {
  return control.type === "checkbox" || control.type === "radio";
}

/** What a control shows. Half a number, such as `-`, would read as blank. */
export function shownValue(control: Control): string {
  if (isTicked(control)) return String(control.checked);
  return control.validity.badInput ? "NaN" : control.value;
}

/** What a control's markup says that it shows. */
function drawnValue(control: Control): string {
  if (isTicked(control)) return String(control.defaultChecked);
  if (!("options" in control)) return control.defaultValue;
  const options = [...control.options];
  return (options.findLast((it) => it.defaultSelected) ?? options[0])?.value ?? "";
}

export function controlsIn(root: ParentNode): Control[] {
  return [...root.querySelectorAll<Control>("input, select, textarea")];
}

/** Whether the user has put something into a control that the window has yet to take. */
export function isUnsaved(control: Control): boolean {
  return shownValue(control) !== (taken.get(control) ?? drawnValue(control));
}

/** Lets the next redraw overwrite a control, unless it holds something else than `value` by then. */
export function markTaken(control: Control, value: string = shownValue(control)): void {
  taken.set(control, value);
}

/** Lets the next redraw overwrite all the controls of a form that has been sent or given up. */
export function markAllTaken(root: ParentNode): void {
  for (const control of controlsIn(root)) markTaken(control);
}

/** Writes only what differs, as any write loses the caret. */
export function showValue(control: Control, value: string = drawnValue(control)): void {
  taken.delete(control);
  if (shownValue(control) === value) return;
  if (isTicked(control)) control.checked = value === "true";
  else control.value = value;
  // The option that was picked may have gone.
  if ("options" in control && control.selectedIndex < 0) control.value = drawnValue(control);
}
