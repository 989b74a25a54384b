import { isChangeDue, onBattleChange } from "../../orders/changes.ts";
import { patched } from "../base/patched-window.ts";
import { onHook, part, scrollingPart, type Parts } from "../base/window.ts";
import { areLaidOutAlike, listsToDraw, type DrawnRows } from "./drawn-rows.ts";
import { RowsInSight } from "./rows-in-sight.ts";
import { standInForCards } from "./stand-in.ts";
import { TRACKER_ACTIONS, viewedBattle } from "./tracker-actions.ts";
import type { trackerView, TrackerView } from "./tracker-view.ts";

type Part = keyof TrackerView;

const { CombatTracker } = foundry.applications.sidebar.tabs;

/** Foundry's combat tracker, showing the battle's steps and armies in place of an initiative list. */
export class BattleTracker extends patched(CombatTracker) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["maztica", "maztica-tracker"],
    actions: TRACKER_ACTIONS,
  };

  // Foundry asks for its own parts by name, so ours keep those names.
  static override PARTS: Parts = {
    header: part("tracker/header"),
    next: part("tracker/next"),
    standing: part("tracker/standing", "tracker/score"),
    tracker: scrollingPart("tracker/armies", "tracker/row"),
    latest: part("tracker/latest"),
    footer: part("tracker/footer"),
  };

  private viewOf?: typeof trackerView;
  /** What is about to be drawn. */
  private due?: { contexts: Record<Part, object>; texts: Map<string, string>; rows: DrawnRows };
  private readonly shown: Partial<Record<Part, string>> = {};
  private rows: DrawnRows = new Map();
  /** The rows as they were when their blanks were last looked for. */
  private watched?: DrawnRows;
  private readonly inSight = new RowsInSight(() => void this.render());

  /** A battle's view draws in most of the rules, so it is loaded only once there is a battle. */
  private currentView(): TrackerView {
    const combat = viewedBattle();
    if (combat && this.viewOf) return this.viewOf(combat);
    if (combat) {
      void import("./tracker-view.ts").then(({ trackerView }) => {
        this.viewOf = trackerView;
        return this.render();
      });
    }
    const waiting = { isIdle: !combat, isGM: game.user!.isGM };
    const tracker = { ...waiting, armies: [] };
    return { header: waiting, next: {}, standing: {}, tracker, latest: {}, footer: {} };
  }

  /**
   * One order updates many documents, and each asks for a render: wait until the order is whole,
   * and redraw only what differs.
   */
  protected override _configureRenderOptions(options: {
    isFirstRender?: boolean;
    parts?: string[];
  }): void {
    super._configureRenderOptions(options);
    if (options.isFirstRender) [this.rows, this.watched] = [new Map(), undefined];
    else if (isChangeDue()) {
      options.parts = [];
      return;
    }
    const view = this.currentView();
    const { armies, drawn } = listsToDraw(view.tracker.armies, this.rows, this.inSight.range);
    const contexts = { ...view, tracker: { ...view.tracker, armies } };
    const texts = new Map(Object.entries(contexts).map(([part, it]) => [part, JSON.stringify(it)]));
    this.due = { contexts, texts, rows: drawn };
    options.parts = [...texts.keys()].filter(
      (part) => options.isFirstRender || texts.get(part) !== this.shown[part as Part],
    );
  }

  protected override async _preparePartContext(part: string): Promise<object> {
    const context = this.due!.contexts[part as Part];
    this.shown[part as Part] = this.due!.texts.get(part);
    if (part === "tracker") this.rows = this.due!.rows;
    return { ...context, rootId: this.id };
  }

  protected override async _onRender(context: never, options: object): Promise<void> {
    // Told of an update to a Combat that it is not showing, Foundry's tracker throws.
    await super._onRender(context, {
      ...options,
      renderContext: undefined,
      renderData: undefined,
    } as never);
  }

  protected override onDraw(): void {
    if (this.watched && areLaidOutAlike(this.watched, this.rows)) return;
    this.watched = this.rows;
    this.inSight.watch(this.element.querySelector(".tracker-armies")!);
  }

  protected override onOpen(): void {
    const refresh = (): void => void this.render();
    this.untilClosed(
      onBattleChange(refresh),
      onHook("canvasReady", refresh),
      onHook("userConnected", refresh),
      () => this.inSight.stop(),
      standInForCards(this.element.querySelector(".tracker-next")!),
    );
  }

  /** Foundry calls these two to work on its own rows, which we do not draw. */
  hoverCombatant(): void {}

  scrollToTurn(): void {}
}
