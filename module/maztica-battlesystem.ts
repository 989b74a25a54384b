import { registerArmies } from "./applications/armies/register.ts";
import { registerApplications } from "./applications/register-applications.ts";
import { registerApi } from "./api.ts";
import { registerBallGame } from "./applications/ball-game/register.ts";
import { registerHelp } from "./applications/help/register.ts";
import { registerWelcome } from "./applications/welcome/register.ts";
import { registerCanvas } from "./canvas/register.ts";
import { registerChat } from "./chat/register.ts";
import { registerTranslations } from "./content/translations.ts";
import { registerModels } from "./data/models.ts";
import { registerTerrainBehavior } from "./data/terrain-behavior.ts";
import { registerOrders } from "./orders/register.ts";
import { SYSTEM_ID } from "./system.ts";

Hooks.once("init", () => {
  registerOrders();
  registerApi();
  registerChat();
  registerModels();
  registerApplications();
  registerBallGame();
  registerTerrainBehavior();
  registerCanvas();
  registerTranslations();
  registerWelcome();
  registerArmies();
  registerHelp();
  console.info(`${SYSTEM_ID} | starting`);
});
