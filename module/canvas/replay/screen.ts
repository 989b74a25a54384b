import type { Point } from "../../rules/geometry/point.ts";
import type { Size } from "../../rules/geometry/rect.ts";
import { zoomLabels } from "../drawing/text-zoom.ts";
import { DOTS } from "../drawing/dots.ts";
import { followZoom } from "../layers.ts";
import { Lens, type Frame } from "./lens.ts";

/**
 * Shows a table in a canvas element of a window. Foundry's renderer draws it, and the pixels are
 * copied: a second renderer would take over PIXI's one ticker for pointer events.
 */
export class Screen {
  /** The size of what it shows. */
  table: Size = { width: 1, depth: 1 };
  readonly #lens = new Lens();
  #texture: PIXI.RenderTexture | undefined;

  constructor(readonly element: HTMLCanvasElement) {}

  get #room(): Size {
    const { clientWidth, clientHeight } = this.element.parentElement!;
    return { width: clientWidth, depth: clientHeight };
  }

  get #frame(): Frame {
    return this.#lens.frame(this.table, this.#room);
  }

  zoom(times: number, about?: Point): void {
    this.#lens.zoom(this.table, this.#room, times, about);
  }

  /** Slides the table by so many pixels. */
  slide({ x, y }: Point): void {
    const { scale } = this.#frame;
    this.#lens.pan({ x: -x / scale, y: -y / scale });
  }

  /** Runs `work` with all labels at the size that they have here, and not on the scene. */
  withLabelsSized(work: () => void): void {
    zoomLabels(this.#frame.scale);
    work();
    followZoom();
  }

  draw(stage: PIXI.Container): void {
    const { scale, corner, width, height } = this.#frame;
    if (!(width > 0 && height > 0)) return;
    const resolution = Math.ceil(devicePixelRatio);
    const renderTexture = (this.#texture ??= PIXI.RenderTexture.create({ resolution }));
    renderTexture.resize(width, height);
    stage.scale.set(scale / DOTS);
    stage.position.set(-corner.x * scale, -corner.y * scale);
    const renderer = canvas!.app!.renderer as unknown as PIXI.Renderer;
    this.withLabelsSized(() => renderer.render(stage, { renderTexture }));
    const pixels = new Uint8ClampedArray(renderer.extract.pixels(renderTexture));
    const image = new ImageData(pixels, renderTexture.baseTexture.realWidth);
    Object.assign(this.element, { width: image.width, height: image.height });
    this.element.style.width = `${width}px`;
    this.element.getContext("2d")!.putImageData(image, 0, 0);
  }

  /** The place on the table under a pointer that is over the element. */
  pointAt({ offsetX, offsetY }: MouseEvent): Point {
    const { scale, corner } = this.#frame;
    return { x: corner.x + offsetX / scale, y: corner.y + offsetY / scale };
  }

  destroy(): void {
    this.#texture?.destroy(true);
  }
}
