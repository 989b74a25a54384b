import type { Data } from "../../utils.ts";

type Control = HTMLInputElement;

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(control: Control): unknown {
  const { dtype } = control.dataset;
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map(({ value }) => cast(value, dtype));
  }
  if (control.type === "checkbox") {
    if (!control.hasAttribute("value")) return control.checked;
    return control.checked ? cast(control.value, dtype) : null;
  }
  const numeric = control.type === "number" || control.type === "range";
  return cast(control.value, dtype ?? (numeric ? "Number" : undefined));
}

/** A form's values with their types. Controls that share a name give an array, radios aside. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const controls = ([...form.elements] as Control[]).filter(
      (control) =>
        control.name &&
        !control.matches("button, fieldset") &&
        (disabled || !control.matches(":disabled")) &&
        (readonly || !control.readOnly),
    );
    for (const name of new Set(controls.map((control) => control.name))) {
      const named = controls.filter((control) => control.name === name);
      if (named[0].type === "radio") {
        const chosen = named.find((control) => control.checked);
        this.#store(name, chosen ? valueOf(chosen) : null);
      } else this.#store(name, named.length > 1 ? named.map(valueOf) : valueOf(named[0]));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.#store(image.dataset.edit!, image.getAttribute("src"));
    }
  }

  #store(name: string, value: unknown): void {
    this.object[name] = value;
    this.set(name, Array.isArray(value) ? JSON.stringify(value) : String(value));
  }
}
