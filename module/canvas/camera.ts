import { scaleOf } from "../orders/scale.ts";
import type { Point } from "../rules/geometry/point.ts";
import { BAR_ROOM, clearSpace, freeSpace, type Space } from "./free-space.ts";
import { layers, screenPoint } from "./layers.ts";

/** Foundry's camera is told what to put in the middle of the window, under the sidebar or not. */
function viewWith(onTable: Point, onScreen: Point, scale: number): Point & { scale: number } {
  const { x, y } = scaleOf(layers!.scene).toPixels(onTable);
  return {
    x: x + (innerWidth / 2 - onScreen.x) / scale,
    y: y + (innerHeight / 2 - onScreen.y) / scale,
    scale,
  };
}

function middleOfView(): Point {
  const { left, top, right, bottom } = clearSpace();
  return { x: (left + right) / 2, y: (top + bottom - BAR_ROOM) / 2 };
}

/** Shows the whole table in the free space, as far from the floating cards as its width allows. */
export function frameTable(): void {
  if (!layers) return;
  const { table, pixelsPerInch } = scaleOf(layers.scene);
  const { left, top, right, bottom } = freeSpace();
  const inch = Math.min((right - left) / table.width, (bottom - BAR_ROOM - top) / table.depth);
  if (inch <= 0) return;
  const { x, y } = middleOfView();
  const middle = { x: Math.max(x, left + (table.width * inch) / 2), y };
  canvas!.pan(viewWith(table, middle, inch / pixelsPerInch));
}

export function panTo(onTable: Point): void {
  void canvas!.animatePan(viewWith(onTable, middleOfView(), canvas!.stage!.scale.x));
}

export function isInView(onTable: Point): boolean {
  const { x, y } = screenPoint(onTable);
  const { left, top, right, bottom } = freeSpace();
  return left <= x && x <= right && top <= y && Math.floor(y) <= bottom - BAR_ROOM;
}

/** The part of the window that something on the table takes up. */
export function spaceOf(ring: readonly Point[]): Space {
  const points = ring.map(screenPoint);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, right: Math.max(...xs), bottom: Math.max(...ys) };
}
