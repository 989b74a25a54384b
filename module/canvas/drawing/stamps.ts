import { along, bearing, distance, minus, type Point } from "../../rules/geometry/point.ts";
import type { Size } from "../../rules/geometry/rect.ts";
import { newBrush, paint, textureOf } from "./brush.ts";
import { OBSIDIAN } from "./palette.ts";
import { DOTS, setDown, type Ink } from "./pen.ts";

/** White shapes in a square of 32. The clear margin of a bar keeps its edges smooth when turned. */
const PATHS = { slab: "M0 0h32v32h-32z", bar: "M8 0h16v32h-16z", arrowhead: "M4 4h24l-12 24z" };

type Stamp = keyof typeof PATHS;

const textures = new Map<Stamp, PIXI.Texture>();

function textureFor(shape: Stamp): PIXI.Texture {
  if (!textures.has(shape)) {
    const brush = newBrush(32, 32);
    brush.strokeStyle = shape === "arrowhead" ? OBSIDIAN : "transparent";
    Object.assign(brush, { lineWidth: 5, lineJoin: "round" });
    paint(brush, PATHS[shape], "#ffffff");
    textures.set(shape, textureOf(brush));
  }
  return textures.get(shape)!;
}

/** A plain shape as a sprite: unlike a drawing, it joins the figures' batch. */
export function stamp(shape: Stamp, at: Point, { width, depth }: Size, ink: Ink): PIXI.Sprite {
  const sprite = new PIXI.Sprite(textureFor(shape));
  sprite.anchor.set(0.5);
  setDown(sprite, at);
  const size = { width: width * DOTS, height: depth * DOTS };
  return Object.assign(sprite, size, { tint: ink.color, alpha: ink.alpha ?? 1 });
}

export function stampLine(from: Point, to: Point, ink: Ink & { width: number }): PIXI.Sprite {
  const size = { width: 2 * ink.width, depth: distance(from, to) + ink.width };
  const bar = stamp("bar", along(from, minus(to, from), 0.5), size, ink);
  return Object.assign(bar, { angle: bearing(from, to) });
}
