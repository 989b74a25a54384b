import { registerApplications } from "./applications/register-applications.ts";
import { registerWelcome } from "./applications/welcome/register.ts";
import { registerTranslations } from "./content/translations.ts";
import { registerModels } from "./data/models.ts";
import { registerTerrainBehavior } from "./data/terrain-behavior.ts";
import { SYSTEM_ID } from "./system.ts";

Hooks.once("init", () => {
  registerModels();
  registerApplications();
  registerTerrainBehavior();
  registerTranslations();
  registerWelcome();
  console.info(`${SYSTEM_ID} | starting`);
});
