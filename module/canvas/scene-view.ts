import { profileModelOf } from "../data/actors/profile-model.ts";
import { battleOf } from "../orders/battles.ts";
import { onDemand } from "../orders/on-demand.ts";
import type { Rect } from "../rules/geometry/rect.ts";
import { beforeDrawing } from "./before-drawing.ts";
import { createLayers, destroyLayers, followScale, followZoom, layers } from "./layers.ts";
import type { Piece } from "./units/piece.ts";

const pieces = new Map<Token.Implementation, Piece>();

/** Loaded when a unit first comes into view. */
let drawing: typeof import("./units/piece.ts") | undefined;

let arrangement: typeof import("./units/arrange.ts") | undefined;

let effects: typeof import("./effects/live.ts") | undefined;

const ground = onDemand(() => import("./ground/show-ground.ts"));

async function followOnceLoaded(token: Token.Implementation): Promise<void> {
  drawing = await import("./units/piece.ts");
  if (!token.destroyed) followToken(token);
}

/** The painter and the ground's marks are loaded when a scene first comes into view. */
async function refreshGround(): Promise<void> {
  if (!layers) return;
  const { showGround } = await ground();
  if (layers) showGround(layers);
  arrangePlates();
}

/** The effects are loaded when a battle first comes into view. */
async function refreshEffects(): Promise<void> {
  if (layers && battleOf(layers.scene)) effects ??= await import("./effects/live.ts");
  effects?.followBattle();
}

let arranging = false;

let onArranged: ((plates: Rect[]) => void) | undefined;

/** Tells `listener` where the name plates lie, whenever they have been laid out. */
export function followPlates(listener: typeof onArranged): void {
  onArranged = listener;
}

function arrangeNow(): void {
  arranging = false;
  if (!layers) return;
  const all = [...pieces.values()];
  arrangement!.arrange(layers, all);
  onArranged?.(all.map((piece) => piece.plateBox).filter((box) => !!box));
}

/** Lays out the labels, and marks the fights and charges, once before the next frame is drawn. */
export function arrangePlates(): void {
  if (arranging) return;
  arranging = true;
  if (arrangement) return beforeDrawing(arrangeNow);
  void import("./units/arrange.ts").then((loaded) => {
    arrangement = loaded;
    beforeDrawing(arrangeNow);
  });
}

export function pieceOf(unit: string): Piece | undefined {
  return pieces.get(canvas!.tokens!.get(unit)!);
}

export function followToken(token: Token.Implementation): void {
  const piece = pieces.get(token);
  if (piece) return piece.follow();
  if (!layers || !profileModelOf(token.actor)) return;
  if (drawing) pieces.set(token, new drawing.Piece(token, layers, arrangePlates));
  else void followOnceLoaded(token);
}

let surroundings: object | undefined;

/** Draws the units that have come near the window, and keeps the labels readable. */
export function followCamera(): void {
  if (followZoom()) arrangePlates();
  const before = surroundings;
  surroundings = layers && drawing?.surroundingsOf(layers);
  if (surroundings === before) return;
  for (const piece of pieces.values()) piece.follow();
  arrangePlates();
}

export function removeToken(token: Token.Implementation): void {
  pieces.get(token)?.destroy();
  pieces.delete(token);
}

/** Brings the ground and every unit up to date with the documents. */
export function refreshScene(): void {
  followScale();
  void refreshGround();
  void refreshEffects();
  const setting = layers && drawing?.settingOf(layers.scene);
  for (const piece of pieces.values()) piece.read(setting);
}

export function clearScene(): void {
  for (const token of pieces.keys()) removeToken(token);
  destroyLayers();
}

export function drawScene(scene: SceneDoc): void {
  clearScene();
  createLayers(scene);
  void refreshGround();
  void refreshEffects();
  for (const token of canvas!.tokens!.placeables) followToken(token);
}
