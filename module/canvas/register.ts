import { registerTokenTool } from "../applications/base/launchers.ts";
import { onBattleChange } from "../orders/changes.ts";
import { openViewedBattle, releaseUnits } from "./arrival.ts";
import { frameTable } from "./camera.ts";
import { watchFreeSpace } from "./free-space.ts";
import { registerKeys } from "./keys.ts";
import {
  clearScene,
  followCamera,
  followToken,
  drawScene,
  refreshScene,
  removeToken,
} from "./scene-view.ts";
import { interceptMove, interceptTurn } from "./token-moves.ts";
import { battleHolding, viewedBattle } from "./viewed-battle.ts";

/** The order bar, the guides and aiming: loaded when a battle first comes into view. */
let commanding: typeof import("./commanding.ts") | undefined;

let isRefreshDue = false;

/** Once for a burst: selecting a unit first releases the last, and a box selects dozens. */
async function refreshCommanding(): Promise<void> {
  if (isRefreshDue) return;
  isRefreshDue = true;
  await Promise.resolve();
  isRefreshDue = false;
  if (viewedBattle()) commanding ??= await import("./commanding.ts");
  commanding?.refresh();
}

export function registerCanvas(): void {
  CONFIG.Token.objectClass = class UnitToken extends foundry.canvas.placeables.Token {
    /** In battle we run the drag ourselves, with the rules' ghost instead of Foundry's ruler. */
    protected override _canDragLeftStart(
      ...drag: Parameters<foundry.canvas.placeables.Token["_canDragLeftStart"]>
    ): boolean {
      return !battleHolding(this.document) && super._canDragLeftStart(...drag);
    }

    /** The HUD would let a player take a unit out of the battle; while aiming, a right click is ours. */
    protected override _canHUD(
      ...click: Parameters<foundry.canvas.placeables.Token["_canHUD"]>
    ): boolean {
      const isBarred = commanding?.isAiming() || (!game.user!.isGM && battleHolding(this.document));
      return !isBarred && super._canHUD(...click);
    }
  };
  registerTokenTool("showTable", {
    label: "Tracker.showTable",
    icon: "fa-solid fa-arrows-to-dot",
    open: frameTable,
  });
  const open = async (): Promise<void> =>
    (await import("../applications/palette/palette-window.ts")).togglePalette();
  const palette = { label: "Palette.title", icon: "fa-solid fa-palette", open };
  registerTokenTool("terrainPalette", palette, { gmOnly: true });
  registerKeys((command) => commanding?.pressKey(command) ?? false);

  Hooks.once("ready", () => {
    watchFreeSpace();
    void openViewedBattle();
  });
  Hooks.on("canvasReady", () => {
    drawScene(canvas!.scene!);
    releaseUnits();
    void openViewedBattle();
    void refreshCommanding();
  });
  Hooks.on("canvasTearDown", () => {
    clearScene();
    commanding?.refresh();
  });
  Hooks.on("canvasPan", followCamera);
  addEventListener("resize", followCamera);
  Hooks.on("drawToken", followToken);
  Hooks.on("refreshToken", followToken);
  Hooks.on("destroyToken", removeToken);
  Hooks.on("controlToken", () => void refreshCommanding());
  Hooks.on("preMoveToken", interceptMove);
  Hooks.on("preUpdateToken", (token, changes, options) =>
    interceptTurn(token, changes as object, options as object),
  );
  onBattleChange(() => {
    refreshScene();
    void openViewedBattle();
    void refreshCommanding();
  });
}
