import { armyApi } from "./applications/armies/api.ts";
import { matchApi } from "./applications/ball-game/api.ts";
import { openManual } from "./applications/help/register.ts";
import { openWelcome, startScenario } from "./applications/welcome/register.ts";
import {
  battleLog,
  battleState,
  endBattle,
  giveOrder,
  startBattle,
  undo,
} from "./orders/macros.ts";
import { currentRules } from "./orders/rules-setting.ts";
import { attackOdds, type OddsQuestion } from "./rules/odds/attack-odds.ts";

/** What macros find at `game.system.api`. */
const api = {
  giveOrder,
  battleState,
  battleLog,
  startBattle,
  endBattle,
  undo,
  attackOdds: (question: OddsQuestion): number[] => attackOdds(question, currentRules()),
  startScenario,
  openWelcome,
  openManual,
  ...matchApi,
  ...armyApi,
};

export function registerApi(): void {
  Object.assign(game.system!, { api });
}
