import { demand } from "./check.ts";

export function change(input: HTMLInputElement | null, value: string): void {
  demand(input, "the input").value = value;
  input!.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Presses and lets go of a key, with no control in focus to take it for text. */
export function press(
  code: string,
  modifiers: readonly string[] = [],
  whileDown?: () => void,
): void {
  const focused = document.activeElement as HTMLElement | null;
  const key = {
    code,
    key: code.replace(/^Key/, "").toLowerCase(),
    bubbles: true,
    cancelable: true,
    shiftKey: modifiers.includes("Shift"),
    ctrlKey: modifiers.includes("Control"),
    altKey: modifiers.includes("Alt"),
  };
  focused?.blur();
  document.body.dispatchEvent(new KeyboardEvent("keydown", key));
  whileDown?.();
  document.body.dispatchEvent(new KeyboardEvent("keyup", key));
  focused?.focus();
}
