import type { Actor } from "../documents/actor.ts";
import type { ClientDocument } from "../documents/document.ts";
import type { Scene } from "../documents/scene.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Data } from "../utils.ts";
import { canvas } from "./canvas.ts";
import type { PlaceableObject } from "./placeable.ts";

const REDRAWN_BY = [
  "background",
  "backgroundColor",
  "width",
  "height",
  "padding",
  "grid",
  "tokenVision",
  "tokens",
  "regions",
];

export function placeableFor(source: object): PlaceableObject | null {
  const { parent, documentName, id } = source as ClientDocument;
  if (!parent || parent !== canvas.scene) return null;
  return (documentName === "Token" ? canvas.tokens : canvas.regions).get(id) ?? null;
}

/** Shows the active scene, and keeps the canvas in step with the documents. */
export async function followScenes(): Promise<void> {
  for (const layer of [canvas.tokens, canvas.regions]) {
    const ifViewed = (react: (document: ClientDocument) => unknown) => (document: ClientDocument) =>
      document.parent === canvas.scene && void react(document);
    Hooks.on(
      `create${layer.documentName}`,
      ifViewed((document) => layer.add(document)),
    );
    Hooks.on(
      `delete${layer.documentName}`,
      ifViewed(({ id }) => layer.remove(id)),
    );
  }
  Hooks.on("updateActor", (actor: Actor) => {
    const { token, id } = actor;
    const dependents = token
      ? [placeableFor(token)]
      : canvas.tokens.placeables.filter(({ document }) => document.actorId === id);
    for (const object of dependents) object?.renderFlags.set({ refreshBars: true });
  });
  Hooks.on("createScene", (scene: Scene) => scene.active && void canvas.draw(scene));
  Hooks.on("deleteScene", (scene: Scene) => scene === canvas.scene && void canvas.draw(null));
  Hooks.on("updateScene", (scene: Scene, changed: Data) => {
    const redraw =
      scene === canvas.scene ? REDRAWN_BY.some((key) => key in changed) : changed.active;
    if (redraw) void canvas.draw(scene);
  });
  await canvas.draw(game.scenes.contents.find(({ active }) => active) ?? null);
}
