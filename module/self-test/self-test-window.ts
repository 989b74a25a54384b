import { actions, MazticaWindow, part, type Parts } from "../applications/base/window.ts";
import { t } from "../i18n.ts";
import { inform, warn } from "../orders/notify.ts";
import { reportOf, tally } from "./report.ts";
import { runSelfTest, type Run } from "./run.ts";

class SelfTestWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "maztica-self-test",
    window: { title: "MAZTICA.SelfTest.title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 560 },
    actions: actions<SelfTestWindow>({
      async start() {
        if (this.isRunning) return;
        [this.isRunning, this.run] = [true, undefined];
        try {
          await this.render();
          this.run = await runSelfTest((done, all) => this.showProgress(done, all));
        } catch (error) {
          warn((error as Error).message);
        }
        this.isRunning = false;
        await this.render({ force: true });
        this.element.querySelector<HTMLElement>(".mz-primary")!.focus();
      },
      /** The Clipboard API is absent on plain HTTP, and this older command is not. */
      copy() {
        this.element.querySelector("textarea")!.select();
        const isCopied = this.element.ownerDocument.execCommand("copy");
        inform(t(isCopied ? "SelfTest.copied" : "SelfTest.copyByHand"));
      },
    }),
  };

  static override PARTS: Parts = {
    findings: part("self-test/findings"),
    footer: part("self-test/footer"),
  };

  private isRunning = false;
  private run?: Run;

  protected override async _prepareContext(): Promise<object> {
    const { isRunning, run } = this;
    if (!run) return { isRunning };
    const failures = run.results.filter(({ outcome }) => outcome === "failed");
    const summary = t("SelfTest.tally", tally(run.results));
    return { summary, failures, report: reportOf(run) };
  }

  private showProgress(value: number, max: number): void {
    const bar = this.rendered && this.element.querySelector("progress");
    if (bar) Object.assign(bar, { max, value });
  }
}

let selfTest: SelfTestWindow | undefined;

export async function openSelfTest(): Promise<void> {
  await (selfTest ??= new SelfTestWindow()).render({ force: true });
}
