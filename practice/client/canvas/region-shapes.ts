import * as PIXI from "pixi.js";
import type { RegionShape } from "../applications/world-view.ts";

const ROUND_SIDES = 48;

function turned(points: PIXI.IPointData[], x: number, y: number, degrees = 0): PIXI.Polygon {
  const matrix = new PIXI.Matrix().rotate(degrees * PIXI.DEG_TO_RAD).translate(x, y);
  return new PIXI.Polygon(points.map((point) => matrix.apply(point)));
}

export function outlineOf(shape: RegionShape): PIXI.Polygon {
  if (shape.type === "polygon") return new PIXI.Polygon([...shape.points]);
  if (shape.type === "rectangle") {
    const [x, y] = [shape.width / 2, shape.height / 2];
    const corners = [
      { x: -x, y: -y },
      { x, y: -y },
      { x, y },
      { x: -x, y },
    ];
    return turned(corners, shape.x + x, shape.y + y, shape.rotation);
  }
  const [across, down] =
    shape.type === "circle" ? [shape.radius, shape.radius] : [shape.radiusX, shape.radiusY];
  const rim = Array.from({ length: ROUND_SIDES }, (_, side) => {
    const angle = (side / ROUND_SIDES) * 2 * Math.PI;
    return { x: across * Math.cos(angle), y: down * Math.sin(angle) };
  });
  return turned(rim, shape.x, shape.y, shape.type === "ellipse" ? shape.rotation : 0);
}

export function shifted(shape: RegionShape, by: PIXI.IPointData): RegionShape {
  if (shape.type !== "polygon") return { ...shape, x: shape.x + by.x, y: shape.y + by.y };
  return {
    ...shape,
    points: shape.points.map((value, index) => value + (index % 2 ? by.y : by.x)),
  };
}

export function boxBetween(a: PIXI.IPointData, b: PIXI.IPointData): PIXI.Rectangle {
  const [x, y, width, height] = [
    Math.min(a.x, b.x),
    Math.min(a.y, b.y),
    Math.abs(a.x - b.x),
    Math.abs(a.y - b.y),
  ].map(Math.round);
  return new PIXI.Rectangle(x, y, width, height);
}
