import { armyApi } from "./applications/armies/api.ts";
import { matchApi } from "./applications/ball-game/api.ts";
import { openWelcome, startScenario } from "./applications/welcome/register.ts";
import { battleState, endBattle, giveOrder, startBattle, undo } from "./orders/macros.ts";

/** What macros find at `game.system.api`. */
export const api = {
  giveOrder,
  battleState,
  startBattle,
  endBattle,
  undo,
  startScenario,
  openWelcome,
  ...matchApi,
  ...armyApi,
};

export type Api = typeof api;

export function registerApi(): void {
  Object.assign(game.system!, { api });
}
