import { t } from "../../i18n.ts";
import { onBattleChange } from "../../orders/changes.ts";
import { giveOrder } from "../../orders/give-order.ts";
import type { GamemasterOrder } from "../../rules/battle/orders.ts";
import { isBuilding } from "../../rules/unit/unit.ts";
import { readEntries, type Control } from "../base/inputs.ts";
import { markAllTaken } from "../base/unsaved.ts";
import { warn } from "../../orders/notify.ts";
import { actions, MazticaWindow, part, type Parts } from "../base/window.ts";
import { bannerView, subjectOf } from "../sheets/actor-view.ts";
import { adjustmentViews } from "../sheets/status-view.ts";
import { addAdjustment, removeAdjustment } from "./adjustments.ts";
import { adjustmentControls, adjustmentOf, orderPanels } from "./hand-view.ts";
import { targetControl, targetsOf } from "./targets.ts";

/** The GM's hand: how a roster's own special rules reach one unit. */
class HandWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "maztica-hand",
    window: { title: "MAZTICA.Hand.title", icon: "fa-solid fa-hand" },
    position: { width: 460 },
    actions: actions<HandWindow>({
      async order(button) {
        const { combat, unit } = subjectOf(this.actor);
        const entries = readEntries(button.closest("fieldset")!);
        if (!combat || !entries) return;
        const { type, fear } = button.dataset;
        const order = { type, unit: unit.id, ...(fear && { fear }), ...entries };
        await giveOrder(combat, order as GamemasterOrder);
      },
      async addAdjustment(button) {
        const entries = readEntries(button.closest("fieldset")!);
        const adjustment = entries && adjustmentOf(entries);
        if (typeof adjustment === "string") warn(adjustment);
        else if (adjustment) await addAdjustment(subjectOf(this.actor), adjustment);
      },
      async removeAdjustment(button) {
        await removeAdjustment(subjectOf(this.actor), Number(button.dataset.index));
      },
    }),
  };

  static override PARTS: Parts = {
    banner: part("hand/banner"),
    orders: part("hand/orders"),
    list: part("hand/list", "sheets/adjustments"),
  };

  private opened!: ActorDoc;
  private actor!: ActorDoc;

  async openFor(actor: ActorDoc): Promise<void> {
    const [first] = targetsOf(actor);
    if (!first) return;
    if (this.rendered && first !== this.actor) markAllTaken(this.element);
    this.opened = actor;
    this.actor = first;
    await this.render({ force: true });
  }

  /** The hand closes with its unit, as another in its place could take hits meant for this one. */
  protected override _canRender(options: { force?: boolean }): false | void {
    if (targetsOf(this.actor).length) return super._canRender(options);
    if (this.rendered) void this.close();
    return false;
  }

  protected override async _prepareContext(): Promise<object> {
    const subject = subjectOf(this.actor);
    const { unit, combat } = subject;
    const targets = targetsOf(this.opened);
    return {
      isGM: true,
      name: unit.name,
      banner: bannerView(subject),
      target: targets.length > 1 && targetControl(targets, this.actor),
      note: !combat && t("Hand.noBattle"),
      panels: combat ? orderPanels(unit) : [],
      adjustmentControls: !isBuilding(unit) && adjustmentControls(Boolean(combat)),
      adjustmentHint: t(combat ? "Hand.timedHint" : "Hand.lastingHint"),
      adjustments: adjustmentViews(unit.adjustments),
    };
  }

  protected override onOpen(): void {
    this.untilClosed(onBattleChange(() => void this.render()));
    this.element.addEventListener("change", ({ target }) => {
      if ((target as Control).name !== "target") return;
      this.takeEdit(target as Control, (uuid) => {
        this.actor = targetsOf(this.opened).find((it) => it.uuid === uuid) ?? this.actor;
      });
    });
  }
}

let hand: HandWindow | undefined;

export async function openHand(actor: ActorDoc): Promise<void> {
  if (game.user!.isGM) await (hand ??= new HandWindow()).openFor(actor);
}
