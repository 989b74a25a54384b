import { t } from "../../i18n.ts";
import { warn } from "../../orders/notify.ts";
import { entryOf, problemWith, type Control, type Entry } from "./inputs.ts";
import { patch } from "./patch.ts";
import { markTaken, shownValue } from "./unsaved.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export class CoreWindow extends HandlebarsApplicationMixin(ApplicationV2)<object> {}

/** A list that drops down takes the pointer with it, so its release is never heard. */
const PRESSABLE = "button, a, label:not(:has(select)), input, textarea, [data-action]";

/** Settles just after the click that this press ends in. */
function releaseOf(target: Element): Promise<void> {
  const released = new AbortController();
  return new Promise((resolve) => {
    const release = (): void => {
      released.abort();
      setTimeout(resolve);
    };
    const view = target.ownerDocument.defaultView!;
    const { signal } = released;
    view.addEventListener("blur", release, { signal });
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
      view.addEventListener(type, release, { capture: true, signal });
    }
  });
}

export declare class PatchedWindow extends CoreWindow {
  /** Runs each time that the window opens, once it has been drawn. */
  protected onOpen(): void;
  /** Runs after each drawing. */
  protected onDraw(): void;
  /** Takes the functions that remove listeners, and calls them when the window closes. */
  protected untilClosed(...stops: (() => void)[]): void;
  /** Runs one job after another, so that quick edits never act on what is about to change. */
  protected inTurn(job: () => unknown): Promise<unknown>;
  /** A click that ends an edit comes before the edit is saved, so its action waits for this. */
  protected editsSaved(): Promise<unknown>;
  /**
   * Hands a control's new value to `save` if it is acceptable, and then shows what was saved. Until
   * then, redraws leave the control alone. Call it for each change that acts at once.
   */
  protected takeEdit(control: Control, save: (entry: Entry) => unknown): void;
}

/**
 * Foundry redraws a window by replacing its parts, which loses the selection, what is half typed
 * and a click that has begun. This patches them. As elements outlive a redraw, listen on the
 * window's own element, in `onOpen`.
 */
export function patched(base: unknown): typeof PatchedWindow {
  class Patched extends (base as typeof CoreWindow) {
    readonly #shown = new Map<string, HTMLElement>();
    #work: Promise<unknown> = Promise.resolve();
    #press?: Promise<void>;
    readonly #stops: (() => void)[] = [];

    protected onOpen(): void {}

    protected onDraw(): void {}

    protected untilClosed(...stops: (() => void)[]): void {
      this.#stops.push(...stops);
    }

    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      this.onOpen();
    }

    protected override async _onRender(context: never, options: never): Promise<void> {
      await super._onRender(context, options);
      this.onDraw();
    }

    protected override _onClose(options: never): void {
      super._onClose(options);
      for (const stop of this.#stops.splice(0)) stop();
    }

    protected inTurn(job: () => unknown): Promise<unknown> {
      const done = this.#work.then(job);
      this.#work = done.catch(() => {});
      return done;
    }

    protected editsSaved(): Promise<unknown> {
      return this.#work;
    }

    protected takeEdit(control: Control, save: (entry: Entry) => unknown): void {
      const [value, entry, problem] = [shownValue(control), entryOf(control), problemWith(control)];
      const job = (): unknown => (problem ? warn(t("Input.kept", { problem })) : save(entry));
      void this.inTurn(job).finally(() => {
        markTaken(control, value);
        void this.render();
      });
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.element.addEventListener("pointerdown", ({ target, button }) => {
        const pressed = button === 0 && (target as Element).closest(PRESSABLE);
        if (pressed) this.#press = releaseOf(pressed);
      });
    }

    /** A press ends an edit. Drawing that at once could move the button from under the pointer. */
    protected override async _preRender(context: never, options: never): Promise<void> {
      await super._preRender(context, options);
      await this.#press;
    }

    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: never,
    ): void {
      const added: Record<string, HTMLElement> = {};
      for (const [id, fresh] of Object.entries(parts)) {
        const shown = this.#shown.get(id);
        if (shown?.tagName === fresh.tagName && content.contains(shown)) patch(shown, fresh);
        else this.#shown.set(id, (added[id] = fresh));
      }
      super._replaceHTML(added, content, options);
    }
  }
  return Patched as unknown as typeof PatchedWindow;
}
