import { profileModelOf } from "../data/actors/profile-model.ts";
import { battleOf } from "../orders/battles.ts";
import { frameTable } from "./camera.ts";
import { sidebarAtRest } from "./free-space.ts";
import { layers } from "./layers.ts";

let opened: CombatDoc | undefined;

/** Foundry selects every token that a player owns, so that the first drag would move the army. */
export function releaseUnits(): void {
  for (const token of canvas!.tokens!.controlled) if (profileModelOf(token.actor)) token.release();
}

/** When a battle comes into view, shows its tracker and the whole table. */
export async function openViewedBattle(): Promise<void> {
  if (!game.ready || !layers) return;
  const combat = battleOf(layers.scene);
  if (combat === opened) return;
  opened = combat;
  if (!combat) return;
  releaseUnits();
  ui.combat?.activate();
  ui.sidebar?.expand();
  await sidebarAtRest();
  frameTable();
}
