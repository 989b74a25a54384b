import { planOf } from "../content/scenario-plan.ts";
import { profileModelOf } from "../data/actors/profile-model.ts";
import { hasPicture, hasTiles } from "../data/scene-level.ts";
import { storedValue } from "../orders/documents.ts";
import { boardOf } from "../orders/read-battle.ts";
import { battleOf } from "../orders/battles.ts";
import { areasOf, groundOf } from "../orders/regions.ts";
import { scaleOf } from "../orders/scale.ts";
import { groundAtStake } from "../rules/objective/objective.ts";
import { SYSTEM_ID } from "../system.ts";
import type { Landscape } from "./ground/ground-view.ts";
import { createLayers, destroyLayers, followScale, layers } from "./layers.ts";
import { Piece } from "./units/piece.ts";
import { layOutPlates } from "./units/plate-layout.ts";

const pieces = new Map<Token.Implementation, Piece>();

function landscapeOf(scene: Scene.Implementation): Landscape {
  const combat = battleOf(scene);
  if (combat) return boardOf(combat).state();
  return {
    table: scaleOf(scene).table,
    ground: groundOf(scene, groundAtStake({ groundToHold: [], objectives: [], ...planOf(scene) })),
    areas: areasOf(scene),
    battle: null,
  };
}

async function paint(): Promise<void> {
  const { paintOn } = await import("./ground/painting.ts");
  if (!layers || hasPicture(layers.scene)) return;
  const { scene, paint } = layers;
  paintOn(paint, landscapeOf(scene), storedValue(scene, `flags.${SYSTEM_ID}.scenery`) ?? {});
}

/** A scene with no picture of its own is painted. On one that has, terrain is only outlined. */
function showGround(): void {
  if (!layers) return;
  const isPictured = hasPicture(layers.scene);
  const landscape = landscapeOf(layers.scene);
  layers.exits.show(landscape.table, landscape.battle);
  layers.ground.show(landscape, { outlines: isPictured || hasTiles(layers.scene) });
  if (!isPictured) void paint();
}

let arranging = false;

/** Moves the labels to where they hide least, once before the next frame. */
export function arrangePlates(): void {
  if (arranging) return;
  arranging = true;
  requestAnimationFrame(() => {
    arranging = false;
    const shown = [...pieces.values()].flatMap((piece) => {
      const { labelled } = piece;
      return labelled ? { piece, labelled } : [];
    });
    const spots = layOutPlates(shown.map(({ labelled }) => labelled));
    shown.forEach(({ piece }, index) => piece.setPlate(spots[index]));
  });
}

export function followToken(token: Token.Implementation): void {
  const piece = pieces.get(token);
  if (piece) return piece.follow();
  if (!layers || !profileModelOf(token.actor)) return;
  pieces.set(token, new Piece(token, layers, arrangePlates));
}

export function removeToken(token: Token.Implementation): void {
  pieces.get(token)?.destroy();
  pieces.delete(token);
}

/** Brings the ground and every unit up to date with the documents. */
export function refreshScene(): void {
  if (followScale()) arrangePlates();
  showGround();
  for (const piece of pieces.values()) piece.read();
}

export function clearScene(): void {
  for (const token of pieces.keys()) removeToken(token);
  destroyLayers();
}

export function drawScene(scene: Scene.Implementation): void {
  clearScene();
  createLayers(scene);
  showGround();
  for (const token of canvas!.tokens!.placeables) followToken(token);
}
