import { instances } from "../applications/api/application.ts";
import { type KeyAction, keybindings, type KeyContext } from "../applications/ux/keybindings.ts";
import { game } from "../globals.ts";
import { canvas } from "./canvas.ts";
import { cancelDrag } from "./gestures.ts";
import { cancelSketch } from "./stage-tools.ts";
import { moveToken } from "./token.ts";

const DIRECTIONS = {
  moveUp: { keys: ["ArrowUp", "KeyW"], x: 0, y: -1, facing: 180 },
  moveLeft: { keys: ["ArrowLeft", "KeyA"], x: -1, y: 0, facing: 90 },
  moveDown: { keys: ["ArrowDown", "KeyS"], x: 0, y: 1, facing: 0 },
  moveRight: { keys: ["ArrowRight", "KeyD"], x: 1, y: 0, facing: 270 },
};

function step(direction: (typeof DIRECTIONS)["moveUp"], { isShift }: KeyContext): boolean {
  const tokens = game.paused && !game.user.isGM ? [] : canvas.tokens.controlled;
  for (const token of tokens) {
    const { x, y } = token.document._source as { x: number; y: number };
    const { size } = canvas.grid;
    if (isShift) void token.document.update({ rotation: direction.facing });
    else moveToken(token, { x: x + direction.x * size, y: y + direction.y * size }, "keyboard");
  }
  return tokens.length > 0;
}

function dismiss(): boolean {
  if (cancelDrag() || cancelSketch()) return true;
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  for (const app of windows) void app.close({ closeKey: true });
  return windows.length > 0 || (game.user.isGM && canvas.activeLayer.releaseAll() > 0);
}

function deleteControlled(): boolean {
  const { controlled, documentName } = canvas.activeLayer;
  const ids = controlled.map(({ id }) => id);
  if (ids.length > 0) void canvas.scene!.deleteEmbeddedDocuments(documentName, ids);
  return ids.length > 0;
}

function target({ isShift }: KeyContext): boolean {
  const token = canvas.tokens.hover;
  token?.setTarget(!token.isTargeted, { releaseOthers: !isShift });
  return token !== null;
}

/** Foundry takes Tab even with nothing selected; here it must still reach the sidebar. */
function cycle({ isShift }: KeyContext): boolean {
  const [selected] = canvas.tokens.controlled;
  if (!selected) return false;
  const own = canvas.tokens.placeables.filter(({ isOwner, visible }) => isOwner && visible);
  own.at((own.indexOf(selected) + (isShift ? -1 : 1)) % own.length)?.control();
  return true;
}

function pause(): boolean {
  game.togglePause(!game.paused, { broadcast: true });
  return true;
}

export function registerCoreKeys(): void {
  const bind = (name: string, keys: string[], action: KeyAction): void =>
    keybindings.register("core", name, { editable: keys.map((key) => ({ key })), ...action });
  const reservedModifiers = ["Shift"];
  bind("dismiss", ["Escape"], { onDown: dismiss, precedence: 2 });
  bind("delete", ["Delete", "Backspace"], { onDown: deleteControlled, restricted: true });
  bind("pause", ["Space"], { onDown: pause, restricted: true });
  bind("cycleView", ["Tab"], { onDown: cycle, reservedModifiers });
  bind("target", ["KeyT"], { onDown: target, reservedModifiers });
  for (const [name, direction] of Object.entries(DIRECTIONS)) {
    bind(name, direction.keys, {
      onDown: (context) => step(direction, context),
      reservedModifiers,
      repeat: true,
    });
  }
}
