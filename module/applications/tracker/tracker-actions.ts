import { showUnit } from "../../canvas/show-unit.ts";
import { t } from "../../i18n.ts";
import { battleModelOf, battleOf, tokenOf } from "../../orders/battles.ts";
import { giveOrder } from "../../orders/give-order.ts";
import { endBattle } from "../../orders/set-up.ts";
import { liftPause } from "../../orders/pause.ts";
import { undo } from "../../orders/undo.ts";
import type { Order } from "../../rules/battle/orders.ts";
import type { SideId } from "../../rules/unit/record.ts";
import { openReplay } from "../replay/register.ts";
import { openWelcome, startScenario } from "../welcome/register.ts";
import { soloSeating } from "../welcome/seating.ts";
import { confirm } from "../base/confirm.ts";
import type { Change } from "../set-up/set-up-view.ts";
import { warn } from "../../orders/notify.ts";

type Action = (event: MouseEvent, button: HTMLElement) => Promise<void>;
type BattleAction = (combat: CombatDoc, button: HTMLElement) => Promise<unknown>;

/** The battle on the scene that this user is looking at. */
export function viewedBattle(): CombatDoc | undefined {
  return battleOf(game.scenes?.current);
}

function inBattle(action: BattleAction): Action {
  return async (event, button) => {
    const combat = viewedBattle();
    // The second click of a double click could land on the next step's button.
    if (combat && event.detail < 2) await action(combat, button);
  };
}

function tokenAt(combat: CombatDoc, button: HTMLElement): TokenDoc | undefined {
  return tokenOf(combat, button.closest<HTMLElement>("[data-unit]")!.dataset.unit!);
}

function briefAt(button: HTMLElement): string {
  return button.closest<HTMLElement>("[data-brief]")!.dataset.brief!;
}

export const TRACKER_ACTIONS: Record<string, Action> = {
  async setUpBattle(_event, { dataset }) {
    const scene = game.scenes!.current;
    if (!scene) return warn(t("Tracker.noScene"));
    await (
      await import("../set-up/set-up-window.ts")
    ).openSetUp(scene, dataset.change as Change | undefined);
  },
  openWelcome,
  async playStarter(_event, button) {
    button.toggleAttribute("disabled", true);
    await startScenario("starter", soloSeating())
      .catch((error: Error) => warn(t("Welcome.failed", { cause: error.message })))
      .finally(() => button.toggleAttribute("disabled", false));
  },
  async forecast(event) {
    const { openForecast } = await import("../forecast/forecast-window.ts");
    if (event.detail < 2) await openForecast(game.scenes!.current);
  },
  async saveScenario(event) {
    const scene = game.scenes!.current;
    if (!scene) return warn(t("Tracker.noScene"));
    const { saveScenario } = await import("../scenario-files/save-scenario.ts");
    if (event.detail < 2) saveScenario(scene);
  },
  giveOrder: inBattle((combat, { dataset }) => {
    return giveOrder(combat, JSON.parse(dataset.order!) as Order);
  }),
  undoOrder: inBattle((_combat, button) => undo(briefAt(button))),
  async showCard(_event, button) {
    ui.chat!.activate();
    const card = ui.chat!.element.querySelector(`[data-order="${briefAt(button)}"]`);
    card?.scrollIntoView({ block: "nearest" });
  },
  liftPause: async () => liftPause(),
  closeStep: inBattle((combat) => giveOrder(combat, { type: "closeStep" })),
  judge: inBattle(async (combat) => {
    if (await confirm("judge")) await giveOrder(combat, { type: "judge" });
  }),
  concede: inBattle(async (combat, { dataset }) => {
    const side = dataset.side as SideId;
    const { name } = battleModelOf(combat).sides[side];
    if (await confirm("concede", { name })) await giveOrder(combat, { type: "concede", side });
  }),
  endBattle: inBattle(async (combat) => {
    if (battleModelOf(combat).result || (await confirm("endBattle"))) await endBattle(combat);
  }),
  watchReplay: inBattle((combat) => openReplay(combat.id!)),
  async showUnit(event, button) {
    const combat = viewedBattle();
    const token = combat && tokenAt(combat, button);
    if (!token) return;
    if (event.detail < 2 || event.shiftKey) showUnit(token, { adds: event.shiftKey });
    else if (token.actor?.testUserPermission(game.user!, "LIMITED")) {
      token.actor.sheet?.render(true);
    }
  },
  openHand: inBattle(async (combat, button) => {
    const actor = tokenAt(combat, button)?.actor;
    if (actor) await (await import("../hand/hand-window.ts")).openHand(actor);
  }),
};
