import { frameOf, inPaintingOrder, paintPiece } from "../../painter/paint-piece.ts";
import { paintOpenGround, pictureOf, svgAddress, type Scenery } from "../../painter/paint-table.ts";
import { paintedGround, pieceOf } from "../../painter/pieces.ts";
import type { Bounds } from "../../painter/scatter.ts";
import { BORDER, paintBorder } from "../../painter/scenery.ts";
import { Memo } from "../../orders/memo.ts";
import type { Ground } from "../../rules/battle/state.ts";
import type { Size } from "../../rules/geometry/rect.ts";
import { LIGHT_TINTS } from "../drawing/palette.ts";
import { DOTS } from "../drawing/dots.ts";
import { setDown } from "../drawing/pen.ts";
import type { Landscape } from "./ground-view.ts";

/** The longest side of a texture that every graphics card takes. */
const LONGEST_SIDE = 4096;
/** The pixels that the pieces share. A crowded table is painted more coarsely. */
const MOST_PIXELS = 2 * LONGEST_SIDE ** 2;

/** A part of the table that is painted by itself, and only when its key is new. */
interface Part {
  key: unknown;
  frame: Bounds;
  paint(): string;
}

const frames = new Memo<Ground, Bounds>();

function cutTo({ width, depth }: Size, frame: Bounds): Bounds {
  const [x, y] = [Math.max(0, frame.x), Math.max(0, frame.y)];
  const right = Math.min(width, frame.x + frame.width);
  return { x, y, width: right - x, depth: Math.min(depth, frame.y + frame.depth) - y };
}

function partsOf({ table, ground, battle }: Landscape, scenery: Scenery): Part[] {
  const { width, depth } = table;
  const whole = { x: 0, y: 0, width, depth };
  const pieces = paintedGround(ground, battle?.zones).map((key) => ({ key, ...pieceOf(key) }));
  const strip = BORDER + 0.1;
  const strips = [
    { ...whole, depth: strip },
    { ...whole, depth: strip, y: depth - strip },
    { ...whole, width: strip },
    { ...whole, width: strip, x: width - strip },
  ];
  return [
    {
      key: JSON.stringify([whole, scenery]),
      frame: whole,
      paint: () => paintOpenGround({ width, depth }, scenery),
    },
    ...inPaintingOrder(pieces).map((piece) => ({
      key: piece.key,
      frame: frames.get(piece.key, [width, depth], () => cutTo(table, frameOf(piece))),
      paint: () => paintPiece(piece),
    })),
    ...strips.map((frame) => ({
      key: JSON.stringify(frame),
      frame,
      paint: () => paintBorder(table),
    })),
  ].filter(({ frame }) => frame.width > 0 && frame.depth > 0);
}

async function textureOf({ frame, paint }: Part, sharpest: number): Promise<PIXI.BaseTexture> {
  const pixelsPerInch = Math.min(sharpest, (LONGEST_SIDE - 1) / Math.max(frame.width, frame.depth));
  const image = new Image();
  image.src = svgAddress(pictureOf(paint(), frame, pixelsPerInch));
  await image.decode();
  return new PIXI.BaseTexture(image, { mipmap: PIXI.MIPMAP_MODES.ON });
}

/** A table's paint: a sprite for each part, so that new terrain repaints nothing else. */
export class Painting {
  readonly #sprites = new Map<unknown, PIXI.Sprite>();
  /** Parts are painted one at a time, so the page answers between them. */
  #queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly layer: PIXI.Container,
    private readonly mostPixels = MOST_PIXELS,
  ) {
    layer.sortableChildren = true;
  }

  /** Resolves once all is painted. */
  show(landscape: Landscape, scenery: Scenery): Promise<void> {
    const parts = partsOf(landscape, scenery);
    this.#keepOnly(parts);
    const area = parts.reduce((sum, { frame }) => sum + frame.width * frame.depth, 0);
    const pixelsPerInch = Math.min(DOTS, Math.sqrt(this.mostPixels / area));
    for (const [index, part] of parts.entries()) {
      const sprite = this.#sprites.get(part.key) ?? this.#add(part, pixelsPerInch);
      sprite.zIndex = index;
      sprite.tint = LIGHT_TINTS[landscape.battle?.light ?? "day"];
    }
    return this.#queue;
  }

  #add(part: Part, pixelsPerInch: number): PIXI.Sprite {
    const sprite = this.layer.addChild(new PIXI.Sprite());
    this.#sprites.set(part.key, sprite);
    const paint = async (): Promise<void> => {
      if (sprite.destroyed) return;
      const texture = await textureOf(part, pixelsPerInch);
      if (sprite.destroyed) return texture.destroy();
      // The upload is what rasterises it. Left to the next frame, many would stall that together.
      (canvas!.app!.renderer as unknown as PIXI.Renderer).texture.bind(texture);
      sprite.texture = new PIXI.Texture(texture);
      sprite.once("destroyed", () => texture.destroy());
      setDown(sprite, part.frame);
      [sprite.width, sprite.height] = [part.frame.width * DOTS, part.frame.depth * DOTS];
    };
    this.#queue = this.#queue.then(paint).catch(reportError);
    return sprite;
  }

  #keepOnly(parts: readonly Part[]): void {
    const kept = new Set(parts.map(({ key }) => key));
    for (const [key, sprite] of this.#sprites) {
      if (kept.has(key)) continue;
      this.#sprites.delete(key);
      sprite.destroy();
    }
  }
}
