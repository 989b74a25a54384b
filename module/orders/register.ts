import { BattleModel } from "../data/battle-model.ts";
import { CombatantModel } from "../data/combatant-model.ts";
import { registerFormat } from "../data/migrations/format.ts";
import { guardNewerWorld } from "../data/migrations/newer-world.ts";
import { keepsRecords } from "../data/record-keeper.ts";
import { guardBattles } from "./battle-guards.ts";
import { battles } from "./battles.ts";
import { announceFinishedOrder, watchDocuments } from "./changes.ts";
import { guardEdits } from "./edit-guards.ts";
import { followHandEdits } from "./hand-edits.ts";
import { announceToModules } from "./hooks.ts";
import { registerLogs } from "./log/register.ts";
import { registerCardAuthors } from "./queue/card-authors.ts";
import { ignoreSecondClicks } from "./queue/double-click.ts";
import { loadHandlers } from "./queue/kinds.ts";
import { registerLedger } from "./queue/ledger.ts";
import { startQueue, watchPending } from "./queue/this-tab.ts";
import { guardRemovals } from "./removals.ts";
import { registerRulesSetting } from "./rules-setting.ts";

/** Call it before anything else listens for changes, so that they read the new state. */
export function registerOrders(): void {
  Object.assign(CONFIG.Combat.dataModels, { base: BattleModel });
  Object.assign(CONFIG.Combatant.dataModels, { base: CombatantModel });
  registerFormat();
  registerRulesSetting();
  registerCardAuthors();
  registerLogs();
  registerLedger(() => {
    announceFinishedOrder();
    announceToModules();
    watchPending();
  });

  watchDocuments();
  guardEdits();
  guardRemovals();
  followHandEdits();
  guardBattles();
  ignoreSecondClicks();

  Hooks.once("ready", async () => {
    guardNewerWorld();
    startQueue();
    // In a battle the handlers load now, so that the first order is as quick as any.
    if (keepsRecords(game.user!) && battles().length) await loadHandlers();
  });
}
