import { linkRules } from "../../chat/rule-links.ts";
import { t } from "../../i18n.ts";
import { entryOf, problemWith, type Control, type Entry } from "../base/inputs.ts";
import { warn } from "../../orders/notify.ts";
import { MazticaWindow } from "../base/window.ts";

/** A window of which one is open at a time, and whose named controls act as they change. */
export abstract class ArmyWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = { classes: ["mz-armies"], window: { resizable: true } };

  private work: Promise<unknown> = Promise.resolve();

  private press: Promise<void> = Promise.resolve();

  protected abstract changed(name: string, entry: Entry, control: Control): unknown;

  /** Runs one job after another, so that quick clicks never act on what is about to change. */
  protected inTurn(job: () => unknown): Promise<unknown> {
    const done = this.work.then(job);
    this.work = done.catch(() => {});
    return done;
  }

  /** What a control does at each key, before it changes for good. */
  protected typed(_control: Control): void {}

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("pointerdown", ({ target }) => this.onPress(target as Element));
    this.element.addEventListener("input", ({ target }) => this.typed(target as Control));
    this.element.addEventListener("change", ({ target }) => this.onChange(target as Control));
  }

  /** Pressing a button ends an edit. Drawing the edit at once would replace the button in mid-click. */
  protected override async _preRender(context: never, options: never): Promise<void> {
    await super._preRender(context, options);
    await this.press;
  }

  protected override _attachPartListeners(
    part: string,
    element: HTMLElement,
    options: never,
  ): void {
    super._attachPartListeners(part, element, options);
    linkRules(element);
  }

  private onPress(target: Element): void {
    if (!target.closest("button")) return;
    const released = new AbortController();
    this.press = new Promise((resolve) => {
      const release = (): void => {
        released.abort();
        setTimeout(resolve);
      };
      for (const type of ["pointerup", "pointercancel"]) {
        target.ownerDocument.addEventListener(type, release, {
          capture: true,
          signal: released.signal,
        });
      }
    });
  }

  protected onChange(control: Control): void {
    const problem = problemWith(control);
    const entry = entryOf(control);
    if (!problem) return void this.inTurn(() => this.changed(control.name, entry, control));
    warn(t("Input.kept", { problem }));
    void this.render();
  }
}

/** The open window with this id, or else a new one, brought to the front once `prepare` has run. */
export async function showWindow<Window extends MazticaWindow>(
  id: string,
  Class: new (options: { id: string }) => Window,
  prepare: (window: Window) => void,
): Promise<void> {
  const window =
    (foundry.applications.instances.get(id) as Window | undefined) ?? new Class({ id });
  prepare(window);
  await window.render({ force: true });
}
