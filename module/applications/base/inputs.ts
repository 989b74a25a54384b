import { t } from "../../i18n.ts";
import { parseAttackDice } from "../../rules/unit/attack-dice.ts";
import { warn } from "../../orders/notify.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type Entry = string | number | boolean | null;

function labelOf(control: Control): string {
  const label = control.labels?.[0];
  const caption = label?.querySelector("span") ?? label;
  return control.getAttribute("aria-label") ?? caption?.textContent?.trim() ?? control.name;
}

/** What a control holds; null for an empty number. */
export function entryOf(control: Control): Entry {
  if (control.type === "checkbox") return (control as HTMLInputElement).checked;
  if (control.type === "number") return control.value === "" ? null : Number(control.value);
  return control.value.trim();
}

/**
 * Why a control's value is unacceptable, by its `required`, `min`, `max`, `step` and `data-dice`.
 * Foundry would round or clamp such a value without a word.
 */
export function problemWith(control: Control): string | undefined {
  const { validity, value } = control;
  const { min, max } = control as HTMLInputElement;
  const words = { label: labelOf(control), value, min, max };
  if (validity.badInput) return t("Input.notNumber", words);
  if (!value.trim()) return control.required ? t("Input.blank", words) : undefined;
  if (validity.rangeUnderflow || validity.rangeOverflow) return t("Input.outOfRange", words);
  if (validity.stepMismatch) return t("Input.fraction", words);
  if ("dice" in control.dataset && !parseAttackDice(value)) return t("Input.dice", words);
  return undefined;
}

/**
 * The values of the named, enabled controls inside `root`. If one is unacceptable, the user is
 * told why and taken to it, and nothing is given.
 */
export function readEntries(root: ParentNode): Record<string, Entry> | undefined {
  const entries: Record<string, Entry> = {};
  for (const control of root.querySelectorAll<Control>(":is(input, select, textarea)[name]")) {
    const isUnpicked = control.type === "radio" && !(control as HTMLInputElement).checked;
    if (control.disabled || isUnpicked) continue;
    const problem = problemWith(control);
    if (problem) {
      warn(problem);
      control.focus();
      return undefined;
    }
    entries[control.name] = entryOf(control);
  }
  return entries;
}

/** The file that a control was just given. It is emptied, so that the same file again is a change. */
export function takeFile(control: Control): File | undefined {
  const [file] = (control as HTMLInputElement).files ?? [];
  if (file) control.value = "";
  return file;
}
