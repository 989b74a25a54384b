import "./styles/core.css";
import { SmoothGraphics } from "@pixi/graphics-smooth";
import Handlebars from "handlebars";
import * as PIXI from "pixi.js";
import type { ApplicationV2 } from "./applications/api/application.ts";
import { registerHelpers } from "./applications/handlebars/helpers.ts";
import { applications } from "./applications/namespace.ts";
import { ChatLog } from "./applications/sidebar/chat-log.ts";
import { CombatTracker } from "./applications/sidebar/combat-tracker.ts";
import { CompendiumDirectory } from "./applications/sidebar/compendium.ts";
import {
  ActorDirectory,
  ItemDirectory,
  JournalDirectory,
  SceneDirectory,
} from "./applications/sidebar/directory.ts";
import { Settings } from "./applications/sidebar/settings-tab.ts";
import { Sidebar } from "./applications/sidebar/sidebar.ts";
import { notifications } from "./applications/ui/notifications.ts";
import { buildPage } from "./applications/ui/page.ts";
import { Players } from "./applications/ui/players.ts";
import { SceneControls } from "./applications/ui/scene-controls.ts";
import { followContentLinks } from "./applications/ux/content-links.ts";
import { keybindings, keyboard, listenToKeys } from "./applications/ux/keybindings.ts";
import { RichTextElement } from "./applications/ux/rich-text.ts";
import { showTooltips, tooltip } from "./applications/ux/tooltip.ts";
import { listenToBoard } from "./canvas/board-input.ts";
import { canvas } from "./canvas/canvas.ts";
import { registerCoreKeys } from "./canvas/core-keys.ts";
import { MouseInteractionManager } from "./canvas/gestures.ts";
import { activeTool } from "./canvas/layer.ts";
import { canvasTextStyle, PreciseText } from "./canvas/precise-text.ts";
import { Region } from "./canvas/region.ts";
import { followScenes } from "./canvas/scene-changes.ts";
import { getTexture, loadTexture } from "./canvas/textures.ts";
import { Token } from "./canvas/token.ts";
import { CONFIG, foundry, game, ui } from "./globals.ts";
import { strict } from "./strict.ts";

export { createSheet } from "./applications/sheets/sheet-config.ts";
export { renderMessage } from "./applications/sidebar/chat-message.ts";
export { placeableFor } from "./canvas/scene-changes.ts";

/** `CONFIG.ui`: a system may replace any of these during `init`. */
const UI_CLASSES: Record<string, new () => ApplicationV2> = {
  chat: ChatLog,
  combat: CombatTracker,
  scenes: SceneDirectory,
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  compendium: CompendiumDirectory,
  settings: Settings,
  sidebar: Sidebar,
  controls: SceneControls,
  players: Players,
};

/** Publishes the window, sidebar and canvas classes, before the system's module loads. */
export function installInterface(): void {
  registerHelpers();
  customElements.define("prose-mirror", RichTextElement);
  // Foundry's Graphics is not PIXI's own.
  Object.assign(globalThis, { PIXI: { ...PIXI, Graphics: SmoothGraphics }, Handlebars, canvas });
  Object.assign(foundry, {
    applications,
    canvas: strict("foundry.canvas", {
      loadTexture,
      getTexture,
      interaction: strict("foundry.canvas.interaction", { MouseInteractionManager }),
      placeables: strict("foundry.canvas.placeables", { Token, Region }),
      containers: strict("foundry.canvas.containers", { PreciseText }),
    }),
  });
  Object.assign(game, {
    canvas,
    keybindings: strict("game.keybindings", keybindings),
    keyboard: strict("game.keyboard", keyboard),
    tooltip: strict("game.tooltip", tooltip),
  });
  Object.defineProperty(game, "activeTool", { get: activeTool });
  Object.assign(CONFIG, { ui: UI_CLASSES, canvasTextStyle });
  Object.assign(CONFIG.Token as object, { objectClass: Token });
  Object.assign(CONFIG.Region as object, { objectClass: Region });
  // Until the page is drawn these are known, but undefined, as in Foundry.
  for (const name of Object.keys(UI_CLASSES)) ui[name] = undefined;
  Object.assign(ui, { notifications: strict("ui.notifications", notifications) });
}

/** Draws the page and the active scene. */
export async function startInterface(): Promise<void> {
  buildPage();
  canvas.initialize();
  for (const [name, Application] of Object.entries(UI_CLASSES)) ui[name] = new Application();
  for (const name of ["controls", "players", "sidebar"]) {
    await (ui[name] as ApplicationV2).render(true);
  }
  registerCoreKeys();
  listenToKeys();
  listenToBoard();
  showTooltips();
  followContentLinks();
  await followScenes();
}
