import type { Point } from "../../rules/geometry/point.ts";
import { PAPER } from "../drawing/palette.ts";
import { fill, outline } from "../drawing/pen.ts";
import { layers, tablePoint } from "../layers.ts";

interface TerrainBrush {
  /** What to show of a drag that is under way. */
  preview(path: readonly Point[]): { ring: Point[]; color: string };
  finish(path: readonly Point[]): void;
}

const LEFT = 0;

let held: AbortController | undefined;

export function isDrawingTerrain(): boolean {
  return Boolean(held);
}

export function putBrushDown(): void {
  held?.abort();
  held = undefined;
}

/** Takes the left button on the canvas from Foundry. The right one and the wheel still move the view. */
export function takeUpBrush(brush: TerrainBrush): void {
  putBrushDown();
  held = new AbortController();
  let drag: { path: Point[]; pen: PIXI.Graphics } | undefined;

  const drop = (): void => {
    if (drag && !drag.pen.destroyed) drag.pen.destroy();
    drag = undefined;
  };

  const onDown = (event: PointerEvent): void => {
    drop();
    if (!layers || event.target !== canvas!.app!.view || event.button !== LEFT) return;
    event.stopImmediatePropagation();
    drag = { path: [tablePoint(event)], pen: layers.ground.addChild(new PIXI.Graphics()) };
  };
  const onMove = (event: PointerEvent): void => {
    if (!drag || !event.isTrusted) return;
    // A second button gives no pointerdown of its own. It drops the drag, as a change of scene does.
    if (event.button > LEFT || drag.pen.destroyed) return drop();
    drag.path.push(tablePoint(event));
    const { ring, color } = brush.preview(drag.path);
    fill(drag.pen.clear(), ring, { color, alpha: 0.7 });
    outline(drag.pen, ring, { color: PAPER, width: 0.05, edged: true });
  };
  const onUp = (event: PointerEvent): void => {
    if (!drag) return;
    event.stopImmediatePropagation();
    if (!drag.pen.destroyed) brush.finish(drag.path);
    drop();
  };

  const options = { capture: true, signal: held.signal };
  addEventListener("pointerdown", onDown, options);
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", onUp, options);
  held.signal.addEventListener("abort", drop);
}
