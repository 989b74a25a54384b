import { battles } from "../../orders/battles.ts";
import { onBattleChange } from "../../orders/changes.ts";

/** The opponent and its controls load when the world first has a battle. */
export function registerComputer(): void {
  Hooks.once("ready", () => {
    const stopWaiting = onBattleChange(load);
    async function load(): Promise<void> {
      if (!battles().length) return;
      stopWaiting();
      (await import("./opponent.ts")).startOpponent();
    }
    void load();
  });
}
