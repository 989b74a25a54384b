import { showSpotlight } from "../../canvas/spotlight.ts";
import { battles } from "../../orders/battles.ts";
import { isChangeDue, onBattleChange } from "../../orders/changes.ts";
import type { Driver } from "../../orders/computer/driver.ts";
import { computerCommands, computerOf } from "../../orders/computer/seats.ts";
import { runsOrders } from "../../orders/queue/lease.ts";
import { showControls } from "./controls.ts";

const drivers = new WeakMap<CombatDoc, Driver>();

/** Every tab shows what the computer does. Only the one that runs the orders plays for it. */
async function follow(): Promise<void> {
  showSpotlight();
  for (const combat of runsOrders() ? battles() : []) {
    const { a, b, acting } = computerOf(combat);
    if (!a && !b && !acting && !computerCommands(combat).length) continue;
    const { Driver } = await import("../../orders/computer/driver.ts");
    if (!drivers.has(combat)) drivers.set(combat, new Driver(combat));
    void drivers.get(combat)!.wake();
  }
}

export function startOpponent(): void {
  onBattleChange(follow);
  // The last two are when this tab may have taken over the orders.
  for (const hook of ["canvasReady", "updateUser", "userConnected"] as const) {
    Hooks.on(hook, () => void follow());
  }
  void follow();
  Hooks.on("renderCombatTracker", (_tracker, element) => {
    // The tracker is drawn again when the order is whole.
    if (!isChangeDue()) void showControls(element);
  });
  void ui.combat?.render();
}
