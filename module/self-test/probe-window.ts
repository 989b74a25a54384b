import { MazticaWindow, type Parts } from "../applications/base/window.ts";
import { templatePath } from "../system.ts";

/** A form that does nothing but count what Foundry tells it. */
export class ProbeWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    window: { title: "MAZTICA.SelfTest.title" },
    form: { handler: async (): Promise<void> => {} },
  };

  static override PARTS: Parts = { probe: { template: templatePath("self-test/probe") } };

  readonly counts = { firstRenders: 0, changes: 0, swaps: 0 };
  /** As the tracker does when nothing has changed. */
  drawsNothing = false;

  get input(): HTMLInputElement | null {
    return this.element.querySelector("input");
  }

  protected override _configureRenderOptions(options: { parts?: string[] }): void {
    super._configureRenderOptions(options);
    if (this.drawsNothing) options.parts = [];
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.counts.firstRenders++;
  }

  /** The tracker keeps the element that it is given here, to mend it in later renders. */
  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: never,
  ): void {
    super._replaceHTML(parts, content, options);
    if (parts.probe && content.contains(parts.probe)) this.counts.swaps++;
  }

  protected override _onChangeForm(): void {
    this.counts.changes++;
  }
}
