import { t } from "../../i18n.ts";
import { FORECAST_TERMS } from "../../opponent/forecast.ts";
import { battleOf } from "../../orders/battles.ts";
import { warn } from "../../orders/notify.ts";
import { wholeControl } from "../base/controls.ts";
import { FormWindow, type Entries } from "../base/form-window.ts";
import { actions, part, scrollingPart, type Parts } from "../base/window.ts";
import { ForecastRun } from "./forecast-run.ts";
import { armiesView, obstacleTo, resultsView } from "./forecast-view.ts";
import { sceneState } from "./scene-state.ts";

const FORECAST_ID = "maztica-forecast";
const REDRAW_MS = 200;

type Terms = Record<keyof typeof FORECAST_TERMS, number>;

/** Has the computer fight a scene's armies many times over, and charts the results as they come. */
class ForecastWindow extends FormWindow {
  static override DEFAULT_OPTIONS: object = {
    id: FORECAST_ID,
    classes: ["mz-forecast"],
    position: { width: 680, height: 620 },
    window: { title: "MAZTICA.Forecast.title", icon: "fa-solid fa-chart-column", resizable: true },
    actions: actions<ForecastWindow>({
      cancel() {
        this.run!.cancel();
      },
    }),
  };

  static override PARTS: Parts = {
    banner: part("computer/forecast-banner"),
    results: scrollingPart("computer/forecast-results", "computer/bars"),
    terms: part("computer/forecast-terms"),
  };

  private run: ForecastRun | undefined;
  private redraw: number | undefined;

  constructor(private readonly scene: SceneDoc) {
    super();
  }

  /** Starts from the armies as they now stand. Gives false, and says why, if it cannot. */
  start(terms: Terms): boolean {
    const state = sceneState(this.scene);
    const obstacle = obstacleTo(state);
    if (obstacle) warn(obstacle);
    else {
      this.run?.cancel();
      this.run = new ForecastRun({ state, ...terms }, () => this.redrawSoon());
    }
    return !obstacle;
  }

  /** The form is left alone, so that it takes typing and clicks while the results come in. */
  private redrawSoon(): void {
    this.redraw ??= window.setTimeout(() => {
      this.redraw = undefined;
      if (this.rendered) void this.render({ parts: ["results"] });
    }, REDRAW_MS);
  }

  protected override async _prepareContext(): Promise<object> {
    const { request } = this.run!;
    return {
      scene: this.scene.name,
      armies: !battleOf(this.scene) && armiesView(request.state),
      controls: (["battles", "seed"] as const).map((term) =>
        wholeControl(term, t(`Forecast.${term}`), request[term], FORECAST_TERMS[term]),
      ),
      ...resultsView(this.run!),
    };
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const { isRunning } = context as { isRunning: boolean };
    this.element.querySelector("[data-action=cancel]")!.ariaDisabled = String(!isRunning);
    // The run may have ended while the window was being drawn.
    if (isRunning && this.run!.status !== "running") this.redrawSoon();
  }

  protected override async accept(entries: Entries): Promise<void> {
    if (this.start(entries as Terms)) await this.render({ parts: ["results"] });
  }

  protected override onOpen(): void {
    this.untilClosed(() => this.run!.cancel());
  }
}

/** Opens the window, and starts a forecast at once. */
export async function openForecast(scene: SceneDoc | undefined): Promise<void> {
  if (!scene) return warn(t("Tracker.noScene"));
  await foundry.applications.instances.get(FORECAST_ID)?.close();
  const forecast = new ForecastWindow(scene);
  const { battles, seed } = FORECAST_TERMS;
  if (forecast.start({ battles: battles.initial, seed: seed.initial })) {
    await forecast.render({ force: true });
  }
}
