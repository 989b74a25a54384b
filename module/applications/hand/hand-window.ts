import { t } from "../../i18n.ts";
import { onBattleChange } from "../../orders/changes.ts";
import { giveOrder } from "../../orders/give-order.ts";
import type { GamemasterOrder } from "../../rules/battle/orders.ts";
import { isBuilding } from "../../rules/unit/unit.ts";
import { templatePath } from "../../system.ts";
import { CONTROL_TEMPLATE } from "../base/controls.ts";
import { readEntries } from "../base/inputs.ts";
import { warn } from "../../orders/notify.ts";
import { MazticaWindow, type Parts } from "../base/window.ts";
import { bannerView, subjectOf } from "../sheets/actor-view.ts";
import { adjustmentViews } from "../sheets/status-view.ts";
import { addAdjustment, removeAdjustment } from "./adjustments.ts";
import { adjustmentControls, adjustmentOf, orderPanels } from "./hand-view.ts";

/** The GM's hand: how a roster's own special rules reach one unit. */
class HandWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "maztica-hand",
    window: { title: "MAZTICA.Hand.title", icon: "fa-solid fa-hand" },
    position: { width: 460 },
    actions: {
      async order(this: HandWindow, _event: Event, button: HTMLElement): Promise<void> {
        const { combat, unit } = subjectOf(this.actor);
        const entries = readEntries(button.closest("fieldset")!);
        if (!combat || !entries) return;
        const { type, fear } = button.dataset;
        const order = { type, unit: unit.id, ...(fear && { fear }), ...entries };
        await giveOrder(combat, order as GamemasterOrder);
      },
      async addAdjustment(this: HandWindow, _event: Event, button: HTMLElement): Promise<void> {
        const entries = readEntries(button.closest("fieldset")!);
        const adjustment = entries && adjustmentOf(entries);
        if (typeof adjustment === "string") warn(adjustment);
        else if (adjustment) await addAdjustment(subjectOf(this.actor), adjustment);
      },
      async removeAdjustment(this: HandWindow, _event: Event, button: HTMLElement): Promise<void> {
        await removeAdjustment(subjectOf(this.actor), Number(button.dataset.index));
      },
    },
  };

  static override PARTS: Parts = {
    banner: { template: templatePath("hand/banner") },
    orders: { template: templatePath("hand/orders"), templates: [CONTROL_TEMPLATE] },
    list: {
      template: templatePath("hand/list"),
      templates: [templatePath("sheets/adjustments")],
    },
  };

  private inBattle = false;
  private stopWatching?: () => void;

  constructor(public actor: Actor.Implementation) {
    super();
  }

  protected override async _prepareContext(): Promise<object> {
    const subject = subjectOf(this.actor);
    const { unit, combat } = subject;
    this.inBattle = Boolean(combat);
    return {
      isGM: true,
      name: unit.name,
      banner: bannerView(subject),
      note: !combat && t("Hand.noBattle"),
      panels: combat ? orderPanels(unit) : [],
      adjustmentControls: !isBuilding(unit) && adjustmentControls(this.inBattle),
      adjustmentHint: t(combat ? "Hand.timedHint" : "Hand.lastingHint"),
      adjustments: adjustmentViews(unit.adjustments),
    };
  }

  protected override async _onRender(): Promise<void> {
    this.stopWatching ??= onBattleChange(() => {
      // What the GM has typed stays, unless a battle has begun or ended.
      const isSame = Boolean(subjectOf(this.actor).combat) === this.inBattle;
      void this.render(isSame ? { parts: ["banner", "list"] } : {});
    });
  }

  protected override _onClose(): void {
    this.stopWatching?.();
    this.stopWatching = undefined;
  }
}

let hand: HandWindow | undefined;

export async function openHand(actor: Actor.Implementation): Promise<void> {
  if (!game.user!.isGM) return;
  hand ??= new HandWindow(actor);
  hand.actor = actor;
  await hand.render({ force: true });
}
