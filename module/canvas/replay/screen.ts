import type { Point } from "../../rules/geometry/point.ts";
import type { Size } from "../../rules/geometry/rect.ts";
import { zoomLabels } from "../drawing/label.ts";
import { DOTS } from "../drawing/pen.ts";
import { followZoom } from "../layers.ts";

/**
 * Shows a table in a canvas element of a window. Foundry's renderer draws it, and the pixels are
 * copied: a second renderer would take over PIXI's one ticker for pointer events.
 */
export class Screen {
  #texture: PIXI.RenderTexture | undefined;

  constructor(readonly element: HTMLCanvasElement) {}

  #pixelsPerInch({ width, depth }: Size): number {
    const { clientWidth, clientHeight } = this.element.parentElement!;
    return Math.min(clientWidth / width, clientHeight / depth);
  }

  /** Runs `work` with all labels at the size that they have here, and not on the scene. */
  withLabelsSized(table: Size, work: () => void): void {
    zoomLabels(this.#pixelsPerInch(table));
    work();
    followZoom();
  }

  draw(stage: PIXI.Container, table: Size): void {
    const scale = this.#pixelsPerInch(table);
    const [width, height] = [Math.floor(table.width * scale), Math.floor(table.depth * scale)];
    if (!(width > 0 && height > 0)) return;
    const resolution = Math.ceil(devicePixelRatio);
    const renderTexture = (this.#texture ??= PIXI.RenderTexture.create({ resolution }));
    renderTexture.resize(width, height);
    stage.scale.set(scale / DOTS);
    const renderer = canvas!.app!.renderer as unknown as PIXI.Renderer;
    this.withLabelsSized(table, () => renderer.render(stage, { renderTexture }));
    const pixels = new Uint8ClampedArray(renderer.extract.pixels(renderTexture));
    const image = new ImageData(pixels, renderTexture.baseTexture.realWidth);
    Object.assign(this.element, { width: image.width, height: image.height });
    this.element.style.width = `${width}px`;
    this.element.getContext("2d")!.putImageData(image, 0, 0);
  }

  /** The place on the table under a pointer that is over the element. */
  pointAt({ offsetX, offsetY }: MouseEvent, table: Size): Point {
    const scale = this.#pixelsPerInch(table);
    return { x: offsetX / scale, y: offsetY / scale };
  }

  destroy(): void {
    this.#texture?.destroy(true);
  }
}
