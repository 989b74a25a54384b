import type { Data } from "../../utils.ts";
import { type Markup, parse } from "../markup.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";

interface Drawn {
  markup(options: RenderOptions): Markup | Promise<Markup>;
}

/** The table's own windows write their markup in place, and need no template files. */
export function MarkupMixin<Base extends typeof ApplicationV2>(base: Base): Base {
  return class extends (base as typeof ApplicationV2) {
    override async _renderHTML(_context: Data, options: RenderOptions): Promise<Markup> {
      return (this as unknown as Drawn).markup(options);
    }

    override _replaceHTML(result: unknown, content: HTMLElement): void {
      const scrolled = content.querySelector(".scrollable")?.scrollTop ?? 0;
      const focusable = (): HTMLElement[] => [
        ...content.querySelectorAll<HTMLElement>("button, input, select"),
      ];
      const focused = focusable().indexOf(document.activeElement as HTMLElement);
      content.replaceChildren(parse(result as Markup));
      content.querySelector(".scrollable")?.scrollTo(0, scrolled);
      focusable()[focused]?.focus({ preventScroll: true });
    }
  } as unknown as Base;
}
