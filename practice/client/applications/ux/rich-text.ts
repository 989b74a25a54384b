import { cleanHTML, element, html } from "../markup.ts";
import { say } from "../text.ts";

/** `<prose-mirror>` as a form control, with the browser's own editing in place of ProseMirror. */
export class RichTextElement extends HTMLElement {
  static formAssociated = true;

  #editor = element(
    html`<div class="editor-content" role="textbox" aria-multiline="true" tabindex="0"></div>`,
  );
  #saved = "";

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor.innerHTML;
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  formDisabledCallback(disabled: boolean): void {
    this.#editor.contentEditable = String(!disabled);
  }

  connectedCallback(): void {
    if (this.contains(this.#editor)) return;
    this.#editor.innerHTML = cleanHTML(this.getAttribute("value") ?? "");
    this.#editor.ariaLabel = this.ariaLabel ?? say("text");
    this.#saved = this.value;
    this.removeAttribute("aria-label");
    this.classList.add("editor", "prosemirror");
    this.formDisabledCallback(this.matches(":disabled"));
    this.replaceChildren(this.#editor);
    this.#editor.addEventListener("blur", () => {
      if (this.value === this.#saved) return;
      this.#saved = this.value;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }
}
