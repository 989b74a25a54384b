import { along, bearing, distance, minus, type Point } from "../../rules/geometry/point.ts";
import { rect, type Rect, type Size } from "../../rules/geometry/rect.ts";
import { newBrush, oval, textureOf, type Brush } from "./brush.ts";
import { copiesOf } from "./copies.ts";
import { OBSIDIAN } from "./palette.ts";
import { DOTS } from "./dots.ts";
import { dashesOf, edgeOf, setDown, type Ink } from "./pen.ts";

/** White shapes in a square of 32. The clear margin of a bar keeps its edges smooth when turned. */
const PATHS = {
  slab: "M0 0h32v32h-32z",
  bar: "M8 0h16v32h-16z",
  arrowhead: "M4 4h24l-12 24z",
  dart: "M9 2l7 3 7-3-4 7v13h6l-9 8-9-8h6v-13z",
  ball: oval(16, 16, 12),
  spark: "M16 0l3 13 13 3-13 3-3 13-3-13-13-3 13-3z",
  leaf: "M16 3q14 13 0 26q-14-13 0-26z",
  plus: "M12 3h8v9h9v8h-9v9h-8v-9h-9v-8h9z",
  ring: `${oval(16, 16, 15)}M3 16a13 13 0 1 1 26 0a13 13 0 1 1-26 0z`,
  disc: oval(16, 16, 15.5),
  puff: oval(16, 16, 16),
};

export type Stamp = keyof typeof PATHS;

export const STAMPS = Object.keys(PATHS) as Stamp[];

/** The width of a dark edge, for the shapes that have one. */
const EDGES: Partial<Record<Stamp, number>> = { arrowhead: 5, dart: 4, ball: 6, leaf: 3, plus: 4 };

const textures = new Map<Stamp, PIXI.Texture>();

function softWhite(brush: Brush): CanvasGradient {
  const glow = brush.createRadialGradient(16, 16, 4, 16, 16, 16);
  glow.addColorStop(0, "#ffffffe6");
  glow.addColorStop(1, "#ffffff00");
  return glow;
}

function textureFor(shape: Stamp): PIXI.Texture {
  if (!textures.has(shape)) {
    const [brush, path] = [newBrush(64, 64), new Path2D(PATHS[shape])];
    brush.scale(2, 2);
    Object.assign(brush, { lineWidth: EDGES[shape], lineJoin: "round", strokeStyle: OBSIDIAN });
    if (EDGES[shape]) brush.stroke(path);
    brush.fillStyle = shape === "puff" ? softWhite(brush) : "#ffffff";
    brush.fill(path);
    textures.set(shape, textureOf(brush));
  }
  return textures.get(shape)!;
}

/** A plain shape as a sprite: unlike a drawing, it joins the figures' batch. */
export function newStamp(shape: Stamp): PIXI.Sprite {
  const sprite = new PIXI.Sprite(textureFor(shape));
  sprite.anchor.set(0.5);
  return sprite;
}

export function stamp(shape: Stamp, at: Point, { width, depth }: Size, ink: Ink): PIXI.Sprite {
  const sprite = newStamp(shape);
  setDown(sprite, at);
  const size = { width: width * DOTS, height: depth * DOTS };
  return Object.assign(sprite, size, { tint: ink.color, alpha: ink.alpha ?? 1 });
}

type LineInk = Ink & { width: number };

function barOver(from: Point, to: Point, { width }: LineInk): Rect {
  const { x, y } = along(from, minus(to, from), 0.5);
  const size = { width: 2 * width, depth: distance(from, to) + width };
  return rect({ x, y, facing: bearing(from, to) }, size);
}

export function stampLine(from: Point, to: Point, ink: LineInk): PIXI.Sprite {
  const bar = barOver(from, to, ink);
  return Object.assign(stamp("bar", bar, bar, ink), { angle: bar.facing });
}

/** A line through many points. */
export function stampPath(path: readonly Point[], ink: LineInk): PIXI.Mesh[] {
  const bars = (ink.dash ? dashesOf(path, ink.dash) : [path]).flatMap((part) =>
    part.slice(1).map((to, at) => barOver(part[at], to, ink)),
  );
  const edge = ink.edged ? stampPath(path, edgeOf(ink)) : [];
  return [...edge, ...copiesOf(textureFor("bar"), bars, ink)];
}

/** Fills a ring that can all be seen from its first point. Its edges are rough without a rim. */
export function stampFan(ring: readonly Point[], { color, alpha = 1 }: Ink): PIXI.Mesh {
  const vertices = new Float32Array(ring.flatMap(({ x, y }) => [x * DOTS, y * DOTS]));
  const uvs = vertices.map(() => 0.5);
  const indices = new Uint16Array(ring.slice(2).flatMap((_, at) => [0, at + 1, at + 2]));
  const geometry = new PIXI.MeshGeometry(vertices as never, uvs as never, indices as never);
  const material = Object.assign(new PIXI.MeshMaterial(textureFor("slab")), { tint: color });
  return Object.assign(new PIXI.Mesh(geometry, material), { alpha });
}
