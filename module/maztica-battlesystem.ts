import { registerTerrainBehavior } from "./data/terrain-behavior.ts";
import { SYSTEM_ID } from "./system.ts";

Hooks.once("init", () => {
  registerTerrainBehavior();
  console.info(`${SYSTEM_ID} | starting`);
});
