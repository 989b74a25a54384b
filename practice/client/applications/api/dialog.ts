import { type Data, mergeObject } from "../../utils.ts";
import { attributes, cleanHTML, element, html, trusted } from "../markup.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { localize, say } from "../text.ts";
import { ApplicationV2 } from "./application.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  ok?: Partial<Button>;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  static wait({ rejectClose, render, close, ...options }: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...options }: DialogOptions = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: say("yes"), icon: "fa-solid fa-check", callback: () => true, ...yes },
      {
        action: "no",
        label: say("no"),
        icon: "fa-solid fa-xmark",
        default: true,
        callback: () => false,
        ...no,
      },
    ];
    return this.wait(withAnswers(answers, options));
  }

  static prompt({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    const answer = {
      action: "ok",
      label: say("confirm"),
      icon: "fa-solid fa-check",
      default: true,
    };
    return this.wait(withAnswers([{ ...answer, ...ok }], options));
  }

  static input({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    const callback: Button["callback"] = (_event, button) =>
      new FormDataExtended(button.form!).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  get #config(): DialogOptions {
    return this.options;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.#config;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    const body = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const form = element(
      html`<form class="dialog-form standard-form" autocomplete="off">
        ${body && html`<div class="dialog-content standard-form">${trusted(body)}</div>`}
        <footer class="form-footer">
          ${buttons.map((button) => {
            const { action, icon, label, type = "submit", disabled } = button;
            const all = { type, disabled, class: button.class, autofocus: button === preferred };
            return html`<button data-action="${action}" ${attributes(all)}>
              ${icon && html`<i class="${icon}" inert aria-hidden="true"></i>`}<span
                >${localize(label)}</span
              >
            </button>`;
          })}
        </footer>
      </form>`,
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this._onSubmit(event.submitter as HTMLButtonElement, event);
    });
    return form;
  }

  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLElement);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.#config.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** A button submits on its click, before the browser would validate the form. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (!this.#config.buttons?.some(({ action }) => action === target.dataset.action)) return;
    event.preventDefault();
    void this._onSubmit(target as HTMLButtonElement, event);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    const button = this.#config.buttons?.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.#config.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}

function withAnswers(answers: Button[], options: DialogOptions): DialogOptions {
  const position = mergeObject({ width: 400 }, (options.position ?? {}) as Data);
  return { ...options, position, buttons: [...answers, ...(options.buttons ?? [])] };
}

export async function confirmed(title: string, question: string): Promise<boolean> {
  const content = html`<p>${question}</p>`.toString();
  return (await DialogV2.confirm({ window: { title }, content })) === true;
}
