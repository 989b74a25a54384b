import { planOf } from "../../content/scenario-plan.ts";
import { isDefaultScene } from "../../data/default-scene.ts";
import { battleOf } from "../../orders/battles.ts";
import { onBattleChange } from "../../orders/changes.ts";
import { onDemand } from "../../orders/on-demand.ts";
import { SYSTEM_ID } from "../../system.ts";
import { addHeaderButton } from "../base/launchers.ts";
import { hideOtherLanguages } from "./compendium-tab.ts";
import { registerProgress, wasWelcomed } from "./progress.ts";
import type { Seating } from "./seating.ts";

export async function openWelcome(): Promise<void> {
  await (await import("./welcome-window.ts")).showWelcome();
}

/** Imports a fresh copy of a scenario, and starts its battle. */
export async function startScenario(
  key: string,
  seating?: Seating,
): Promise<CombatDoc | undefined> {
  return (await import("./start-scenario.ts")).startScenario(key, seating);
}

const guides = onDemand(() => import("./guide.ts"));
let guided = false;

async function guide(): Promise<void> {
  const scene = game.scenes!.active;
  const combat = scene && planOf(scene) ? battleOf(scene) : undefined;
  if (!combat && !guided) return;
  guided = Boolean(combat);
  await (await guides()).guide(combat);
}

export function registerWelcome(): void {
  registerProgress();
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    hideOtherLanguages(element);
    const launcher = { label: "Welcome.open", icon: "fa-solid fa-map", open: openWelcome };
    if (game.user!.isGM) addHeaderButton(element, "mz-welcome-launch", launcher);
  });

  // Foundry's own import would write over an earlier copy, and would start no battle.
  Hooks.on("preImportAdventure", (adventure) => {
    const key =
      adventure.pack?.startsWith(`${SYSTEM_ID}.`) && planOf([...adventure.scenes][0])?.key;
    if (key) void startScenario(key);
    return !key;
  });

  Hooks.once("ready", () => {
    onBattleChange(() => void guide());
    void guide();
    const hasScene = game.scenes!.some((scene) => !isDefaultScene(scene));
    const isNew = !wasWelcomed() && !hasScene && !game.actors!.size;
    if (isNew && game.user!.isGM) void openWelcome();
  });
}
