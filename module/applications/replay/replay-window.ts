import { Projector } from "../../canvas/replay/projector.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../orders/notify.ts";
import { renderView } from "../../render-view.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { artOf } from "../armies/actor-entries.ts";
import { download, fileName } from "../armies/download.ts";
import { takeFile } from "../base/inputs.ts";
import { patchInside } from "../base/patch.ts";
import { actions, MazticaWindow, part, type Parts } from "../base/window.ts";
import { LogFault } from "./log-fault.ts";
import { readLogFile, type LogFile } from "./log-file.ts";
import { momentView } from "./moment-view.ts";
import { momentsOf, type Moment } from "./moments.ts";
import { renderChart } from "./strength-chart.ts";
import { portraitOf, worldLogs } from "./world-logs.ts";

const REPLAY_ID = "maztica-replay";
const MOMENT_MS = 1400;

interface Loaded {
  /** Of a log in this world; empty for a file. */
  key: string;
  log: LogFile;
  moments: Moment[];
  chart: string;
}

/** A log has no pictures, so that a file can make the browser fetch nothing. */
function emblemOf({ name, profile }: Unit): string {
  return artOf({ ...profile, name, art: "" });
}

/** Plays a battle again from its log. It reads the world, and never writes to it. */
class ReplayWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    id: REPLAY_ID,
    classes: ["mz-replay"],
    position: { width: 1120, height: 700 },
    window: { title: "MAZTICA.Replay.title", icon: "fa-solid fa-film", resizable: true },
    actions: actions<ReplayWindow>({
      play() {
        const plays = !this.timer;
        this.setPlaying(plays);
        if (plays) this.show(this.at === this.last ? 0 : this.at + 1);
      },
      step({ dataset }) {
        this.setPlaying(false);
        this.show(this.at + Number(dataset.by));
      },
      zoom({ dataset }) {
        this.projector?.zoom(Number(dataset.by));
      },
      save() {
        const { log } = this.loaded!;
        const file = new Blob([JSON.stringify(log)], { type: "application/json" });
        download(file, fileName(log.name || t("Replay.file"), "json"));
      },
    }),
  };

  static override PARTS: Parts = { replay: part("replay/replay") };

  private loaded: Loaded | undefined;
  private projector: Projector | undefined;
  private at = 0;
  private timer: number | undefined;

  /** Takes up a log. One that cannot be watched leaves the present one as it is. */
  async load(key: string, read: () => Promise<LogFile> | LogFile | null): Promise<void> {
    try {
      const log = await read();
      if (!log) throw new LogFault("notLog");
      const moments = momentsOf(log);
      this.loaded = { key, log, moments, chart: await renderChart(moments) };
      this.stop();
    } catch (error) {
      if (!(error instanceof LogFault)) throw error;
      warn(t("Replay.refused", { cause: t(`Replay.Fault.${error.reason}`, error.values) }));
    }
    await this.render({ force: true });
  }

  protected override async _prepareContext(): Promise<object> {
    const { key, log, chart } = this.loaded ?? {};
    const logs = worldLogs().map((it) => ({ ...it, isChosen: it.key === key }));
    const file = key === "" && (log!.name || t("Replay.file"));
    return { logs, file, chart, hasChoice: file || logs.length, hasCanvas: !!canvas?.app };
  }

  protected override onOpen(): void {
    this.untilClosed(() => this.stop());
    this.element.addEventListener("input", ({ target }) => {
      if (target !== this.slider) return;
      this.setPlaying(false);
      this.show(this.slider.valueAsNumber);
    });
    this.element.addEventListener("change", ({ target }) => {
      const control = target as HTMLInputElement;
      const log = control.name === "log" && worldLogs().find(({ key }) => key === control.value);
      if (log) this.takeEdit(control, () => this.load(log.key, log.read));
      const file = takeFile(control);
      if (file) void this.load("", () => readLogFile(file));
    });
  }

  protected override onDraw(): void {
    if (!this.loaded) return;
    const screen = this.element.querySelector("canvas");
    const { key, log } = this.loaded;
    const pictureOf = (unit: Unit): string => portraitOf(key, unit.id) ?? emblemOf(unit);
    if (screen) this.projector ??= new Projector(screen, log.scenery ?? {}, pictureOf);
    this.show(this.at);
    this.setPlaying(!!this.timer);
  }

  private stop(): void {
    clearInterval(this.timer);
    this.projector?.destroy();
    [this.timer, this.projector, this.at] = [undefined, undefined, 0];
  }

  private get slider(): HTMLInputElement {
    return this.element.querySelector("[type=range]")!;
  }

  private get last(): number {
    return this.loaded!.moments.length - 1;
  }

  /** Not by a redraw of the window, which would wait until the slider was let go. */
  private show(wanted: number): void {
    const at = Math.max(0, Math.min(this.last, wanted));
    const moment = this.loaded!.moments[at];
    const events = at === this.at + 1 ? moment.reports.flatMap((it) => it.events) : undefined;
    this.projector?.show(moment.state, events);
    this.at = at;
    const view = momentView(moment);
    Object.assign(this.slider, { max: this.last, value: at, ariaValueText: view.when });
    void this.tell(view);
    if (at === this.last) this.setPlaying(false);
  }

  private async tell(view: object): Promise<void> {
    const panel = this.element.querySelector<HTMLElement>(".mz-replay-events")!;
    patchInside(panel, await renderView("replay/moment", view));
  }

  private setPlaying(plays: boolean): void {
    clearInterval(this.timer);
    this.timer = plays ? window.setInterval(() => this.show(this.at + 1), MOMENT_MS) : undefined;
    const button = this.element.querySelector("[data-action=play]")!;
    button.querySelector("i")!.className = `fa-solid fa-${plays ? "pause" : "play"}`;
    button.querySelector("span")!.textContent = t(plays ? "Replay.pause" : "Replay.play");
  }
}

/** Opens the log of this battle, or else the world's latest. */
export async function showReplay(key?: string): Promise<void> {
  const open = foundry.applications.instances.get(REPLAY_ID) as ReplayWindow | undefined;
  const replay = open ?? new ReplayWindow();
  const log = worldLogs().find((it) => !key || it.key === key);
  if (log) await replay.load(log.key, log.read);
  else if (key) warn(t("Replay.gone"));
  else await replay.render({ force: true });
}
