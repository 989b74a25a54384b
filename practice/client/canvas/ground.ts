import * as PIXI from "pixi.js";
import type { Scene } from "../documents/scene.ts";
import { loadTexture } from "./textures.ts";

function gridLines({ grid, dimensions: { width, height } }: Scene): PIXI.Graphics {
  const lines = new PIXI.Graphics();
  lines.lineStyle({
    width: 1,
    native: true,
    color: String(grid.color),
    alpha: grid.alpha,
  });
  for (let x = 0; x <= width; x += grid.size) lines.moveTo(x, 0).lineTo(x, height);
  for (let y = 0; y <= height; y += grid.size) lines.moveTo(0, y).lineTo(width, y);
  return lines;
}

/** The scene's map, or its plain colour, and its grid. */
export async function drawGround(scene: Scene): Promise<PIXI.Container> {
  const { background, backgroundColor } = scene;
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const picture = background.src ? await loadTexture(background.src) : null;
  const map = Object.assign(new PIXI.Sprite(picture ?? PIXI.Texture.WHITE), {
    x,
    y,
    width,
    height,
  });
  if (!picture) map.tint = String(backgroundColor);
  const ground = new PIXI.Container();
  ground.addChild(map);
  if (scene.grid.isSquare) ground.addChild(gridLines(scene));
  return ground;
}
