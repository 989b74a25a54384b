import type { Livery } from "./palette.ts";

export type Brush = OffscreenCanvasRenderingContext2D;

export function newBrush(width: number, height: number): Brush {
  const sheet = new OffscreenCanvas(Math.ceil(width), Math.ceil(height));
  return sheet.getContext("2d", { willReadFrequently: true })!;
}

/** With mipmaps, so that the picture stays smooth when the whole table is in view. */
export function textureOf(brush: Brush): PIXI.Texture {
  return new PIXI.Texture(new PIXI.BaseTexture(brush.canvas, { mipmap: PIXI.MIPMAP_MODES.ON }));
}

/** Fills a path written as in SVG, and edges it with the brush's stroke. */
export function paint(brush: Brush, path: string, color: string): void {
  const shape = new Path2D(path);
  brush.fillStyle = color;
  brush.stroke(shape);
  brush.fill(shape);
}

export function oval(x: number, y: number, across: number, down: number = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

export function markPath(mark: Livery["mark"], x: number, y: number, size: number): string {
  if (mark === "disc") return oval(x, y, size * 0.85);
  if (mark === "diamond") {
    return `M${x} ${y - size}l${size} ${size} ${-size} ${size} ${-size} ${-size}z`;
  }
  return `M${x - size * 0.7} ${y - size * 0.7}h${size * 1.4}v${size * 1.4}h${-size * 1.4}z`;
}
