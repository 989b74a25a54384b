import { canvas } from "../../canvas/canvas.ts";
import type { Combat } from "../../documents/combat.ts";
import { game } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import type { Data } from "../../utils.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-application.ts";
import type { RenderOptions } from "../api/options.ts";
import { say } from "../text.ts";
import { onDocumentChange } from "./document-changes.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override tabName = "combat";
  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  #chosen: Combat | null = null;

  /** The encounters of the viewed scene, and those tied to none. */
  get combats(): Combat[] {
    return game.combats.contents.filter(({ scene }) => !scene || scene === canvas.scene);
  }

  get viewed(): Combat | null {
    const { combats } = this;
    const chosen = combats.find((combat) => combat === this.#chosen);
    return combats.find(({ active }) => active) ?? chosen ?? combats.at(0) ?? null;
  }

  set viewed(combat: Combat | null) {
    this.#chosen = combat;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    if (options.combat) this.viewed = options.combat as Combat;
    super._configureRenderOptions(options);
  }

  /** As in Foundry, a change to an actor or a token does not redraw the tracker. */
  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (this.isPopout) return;
    onDocumentChange(["Combat", "Combatant"], () => this.render());
    Hooks.on("updateCombat", ({ id }: Combat, changes: Data) =>
      this.render({ renderContext: "updateCombat", renderData: [{ ...changes, _id: id }] }),
    );
    Hooks.on("canvasReady", () => this.render());
  }

  /** Foundry has this fault, so a system with two Combats must survive it. */
  override async _onRender(_context: Data, options: RenderOptions): Promise<void> {
    if (options.renderContext !== "updateCombat") return;
    if ((options.renderData as Data[]).some(({ _id }) => _id === this.viewed?.id)) return;
    throw new TypeError("The tracker was told of an update to a Combat that it is not showing.");
  }

  override async _preparePartContext(
    partId: string,
    context: Data,
    options: RenderOptions,
  ): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    if (partId === "header" || partId === "footer") {
      await this._prepareCombatContext(context, options);
    }
    return context;
  }

  async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const scope = combat ? say("round", { round: combat.round }) : say("noEncounter");
    Object.assign(context, { combat, hasCombat: combat !== null, labels: { scope } });
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const shown = combat.turns.filter(({ hidden }) => game.user.isGM || !hidden);
    context.turns = await Promise.all(shown.map((turn) => this._prepareTurnContext(combat, turn)));
  }

  async _prepareTurnContext(_combat: Combat, combatant: Combat["turns"][number]): Promise<Data> {
    const { id, name, img, hidden, initiative, isOwner } = combatant;
    return { id, name, img, hidden, initiative, isOwner };
  }

  /** An action that the tracker does not know calls the Combat's method of that name. */
  override _onClickAction(_event: MouseEvent, target: HTMLElement): unknown {
    const method = this.viewed && Reflect.get(this.viewed, target.dataset.action!);
    return typeof method === "function" && method.call(this.viewed);
  }

  scrollToTurn(): void {}
}
