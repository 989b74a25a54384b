import * as PIXI from "pixi.js";
import { say } from "../applications/text.ts";
import { polygonTreeOf, type Shape } from "../documents/region-shapes.ts";
import { canvas } from "./canvas.ts";
import { listenForGestures, type PointerEvent } from "./gestures.ts";
import { activeTool } from "./layer.ts";

const UPRIGHT = { hole: false, rotation: 0 };
const REGION_COLORS = ["#2a9d8f", "#e9c46a", "#e76f51", "#8ab17d", "#7b8cde"];

export const sketch = new PIXI.Graphics();
let corners: PIXI.IPointData[] = [];

/** Drops a half-drawn polygon, and answers whether there was one. */
export function cancelSketch(): boolean {
  sketch.clear();
  return corners.splice(0).length > 0;
}

function show(shape: Shape): void {
  sketch
    .clear()
    .lineStyle(2 / canvas.stage.scale.x, 0xff9829)
    .beginFill(0xff9829, 0.12);
  for (const { points } of polygonTreeOf([shape])) sketch.drawPolygon(points!);
}

function boxBetween(a: PIXI.IPointData, b: PIXI.IPointData): PIXI.Rectangle {
  const [left, right] = [a.x, b.x].map(Math.round).sort((p, q) => p - q);
  const [top, bottom] = [a.y, b.y].map(Math.round).sort((p, q) => p - q);
  return new PIXI.Rectangle(left, top, right - left, bottom - top);
}

function polygon(points: PIXI.IPointData[]): Shape {
  return {
    type: "polygon",
    hole: false,
    points: points.flatMap(({ x, y }) => [x, y]).map(Math.round),
  };
}

function dragged({ interactionData: { origin, destination } }: PointerEvent): Shape {
  const { x, y, width, height } = boxBetween(origin, destination);
  if (activeTool() !== "ellipse") return { ...UPRIGHT, type: "rectangle", x, y, width, height };
  const [radiusX, radiusY] = [width / 2, height / 2];
  return { ...UPRIGHT, type: "ellipse", x: x + radiusX, y: y + radiusY, radiusX, radiusY };
}

async function createRegion(shape: Shape): Promise<void> {
  const scene = canvas.scene!;
  const count = scene.regions.contents.length;
  const color = REGION_COLORS[count % REGION_COLORS.length];
  const data = { name: `${say("region")} ${count + 1}`, color, shapes: [shape] };
  const [region] = await scene.createEmbeddedDocuments("Region", [data]);
  await region?.sheet?.render(true);
}

function selectWithin({ interactionData: { origin, destination }, shiftKey }: PointerEvent): void {
  const box = boxBetween(origin, destination);
  if (!shiftKey) canvas.activeLayer.releaseAll();
  for (const object of canvas.activeLayer.placeables) {
    const { x, y, width, height } = object.bounds;
    const inside = box.contains(x + width / 2, y + height / 2);
    if (inside && object.visible) object.control({ releaseOthers: false });
  }
}

/** What the left button does on open ground: select with a box, or draw a Region. */
export function listenToStage(stage: PIXI.Container): void {
  listenForGestures(stage, {
    click(event) {
      if (activeTool() === "polygon") corners.push(event.interactionData.origin);
      const onGround = event.target === stage;
      if (onGround && !event.shiftKey) canvas.activeLayer.releaseAll();
      return onGround || canvas.regions.active;
    },
    doubleClick() {
      // The double click gave its corner twice.
      const points = corners.slice(0, -1);
      corners = [];
      sketch.clear();
      if (points.length >= 3) void createRegion(polygon(points));
    },
    dragStart: () => activeTool() !== "polygon",
    dragMove: (event) => show(dragged(event)),
    drop(event) {
      if (["rectangle", "ellipse"].includes(activeTool())) void createRegion(dragged(event));
      else if (activeTool() === "select") selectWithin(event);
    },
    dragEnd: () => sketch.clear(),
  });
  stage.on("globalpointermove", () => {
    if (corners.length > 0) show(polygon([...corners, canvas.mousePosition]));
  });
}
