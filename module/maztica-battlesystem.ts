import { registerModels } from "./data/models.ts";
import { registerTerrainBehavior } from "./data/terrain-behavior.ts";
import { SYSTEM_ID } from "./system.ts";

Hooks.once("init", () => {
  registerModels();
  registerTerrainBehavior();
  console.info(`${SYSTEM_ID} | starting`);
});
