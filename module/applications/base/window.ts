import { templatePath } from "../../system.ts";
import { CONTROL_TEMPLATE } from "./controls.ts";
import { CoreWindow, patched } from "./patched-window.ts";

const { ApplicationV2 } = foundry.applications.api;

type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;
export type Parts = Record<string, Part>;

/** A part and its partials, by the names that `templatePath` takes. Any part may draw a control. */
export function part(name: string, ...partials: string[]): Part {
  return {
    template: templatePath(name),
    templates: [CONTROL_TEMPLATE, ...partials.map(templatePath)],
  };
}

/** A part that keeps its scroll position. */
export function scrollingPart(name: string, ...partials: string[]): Part {
  return { ...part(name, ...partials), scrollable: [""] };
}

/** A window's `actions`. Each runs with the window as `this`, and is given what was clicked. */
export function actions<Window>(
  handlers: Record<string, (this: Window, button: HTMLElement) => unknown>,
): object {
  const entries = Object.entries(handlers).map(([name, handler]) => [
    name,
    function (this: Window, _event: Event, button: HTMLElement) {
      return handler.call(this, button);
    },
  ]);
  return Object.fromEntries(entries);
}

/** Gives the function that stops the listening. */
export function onHook(hook: Hooks.HookName, listener: () => void): () => void {
  const id = Hooks.on(hook as "ready", listener);
  return () => Hooks.off(hook, id);
}

/** A window in the system's look. A subclass gives `PARTS` and `_prepareContext`. */
export class MazticaWindow extends patched(CoreWindow) {
  static override DEFAULT_OPTIONS: object = { classes: ["maztica"] };

  /** Foundry may prepare a closed window's context before it decides not to draw it. */
  protected override _canRender(options: { force?: boolean }): false | void {
    if (!options.force && this.state <= ApplicationV2.RENDER_STATES.NONE) return false;
  }
}

/** The open window with this id, or else a new one, brought to the front once `prepare` has run. */
export async function showWindow<Window extends MazticaWindow>(
  id: string,
  Class: new (options: { id: string }) => Window,
  prepare?: (window: Window) => void,
): Promise<void> {
  const window =
    (foundry.applications.instances.get(id) as Window | undefined) ?? new Class({ id });
  prepare?.(window);
  await window.render({ force: true });
}
