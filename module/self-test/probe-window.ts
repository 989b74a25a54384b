import { MazticaWindow, part, type Parts } from "../applications/base/window.ts";

/** A form that does nothing but count what Foundry tells it. */
export class ProbeWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    window: { title: "MAZTICA.SelfTest.title" },
    form: { handler: async (): Promise<void> => {} },
  };

  static override PARTS: Parts = { probe: part("self-test/probe") };

  readonly counts = { firstRenders: 0, changes: 0 };
  /** As the tracker does when nothing has changed. */
  drawsNothing = false;

  get input(): HTMLInputElement | null {
    return this.element.querySelector("input");
  }

  protected override _configureRenderOptions(options: { parts?: string[] }): void {
    super._configureRenderOptions(options);
    if (this.drawsNothing) options.parts = [];
  }

  protected override onOpen(): void {
    this.counts.firstRenders++;
  }

  protected override _onChangeForm(): void {
    this.counts.changes++;
  }
}
