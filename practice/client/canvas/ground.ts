import * as PIXI from "pixi.js";
import type { Scene } from "../applications/world-view.ts";
import { loadTexture } from "./textures.ts";

const SQUARE_GRID = 1;

interface Backdrop {
  background: { src: string | null };
  backgroundColor?: string;
}

function gridLines({ grid, dimensions: { width, height } }: Scene): PIXI.Graphics {
  const lines = new PIXI.Graphics();
  lines.lineStyle({
    width: 1,
    native: true,
    color: String(grid.color ?? "#000000"),
    alpha: grid.alpha ?? 0.2,
  });
  for (let x = 0; x <= width; x += grid.size) lines.moveTo(x, 0).lineTo(x, height);
  for (let y = 0; y <= height; y += grid.size) lines.moveTo(0, y).lineTo(width, y);
  return lines;
}

/** The scene's map, or its plain colour, and its grid. */
export async function drawGround(scene: Scene): Promise<PIXI.Container> {
  const { background, backgroundColor = "#999999" } = scene._source as unknown as Backdrop;
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const picture = background.src ? await loadTexture(background.src) : null;
  const map = Object.assign(new PIXI.Sprite(picture ?? PIXI.Texture.WHITE), {
    x,
    y,
    width,
    height,
  });
  if (!picture) map.tint = backgroundColor;
  const ground = new PIXI.Container();
  ground.addChild(map);
  if (scene.grid.type === SQUARE_GRID) ground.addChild(gridLines(scene));
  return ground;
}
