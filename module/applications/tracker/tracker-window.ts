import { battleOf } from "../../orders/battles.ts";
import { onBattleChange } from "../../orders/changes.ts";
import { registerTokenTool } from "../base/launchers.ts";
import { BattleTracker } from "./battle-tracker.ts";

interface SidebarTab {
  renderPopout(): Promise<unknown>;
}

/** Stands in for the sidebar's tracker, where that is a module's. */
let spare: object | undefined;

function openTrackerWindow(): Promise<unknown> {
  const isOurs = (ui.combat?.constructor as unknown) === BattleTracker;
  const tab = isOurs ? ui.combat : (spare ??= new BattleTracker());
  return (tab as unknown as SidebarTab).renderPopout();
}

/** Keeps the step buttons in reach when a module replaces or hides the Combat tab. */
export function registerTrackerWindow(): void {
  registerTokenTool("mazticaTracker", {
    label: "TrackerWindow.open",
    icon: "fa-solid fa-flag",
    open: openTrackerWindow,
  });

  let shownFor: string | null | undefined;
  const openIfReplaced = (): void => {
    const battle = battleOf(game.scenes!.current)?.id;
    if (!game.ready || battle === shownFor || (ui.combat as unknown) instanceof BattleTracker)
      return;
    shownFor = battle;
    if (battle) void openTrackerWindow();
  };
  Hooks.once("ready", openIfReplaced);
  Hooks.on("canvasReady", openIfReplaced);
  onBattleChange(openIfReplaced);
}
