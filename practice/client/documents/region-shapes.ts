import clipping, { type MultiPolygon, type Pair } from "polygon-clipping";
import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { strict } from "../strict.ts";
import type { Point } from "./canvas-document.ts";

export type Shape = { hole: boolean } & (
  | ({ type: "circle"; radius: number } & Point)
  | ({ type: "ellipse"; radiusX: number; radiusY: number; rotation: number } & Point)
  | ({ type: "rectangle"; width: number; height: number; rotation: number } & Point)
  | { type: "polygon"; points: number[] }
);

export interface Polygon {
  points: number[];
  isPositive: boolean;
  contains(x: number, y: number): boolean;
}

export interface PolygonNode extends Iterable<PolygonNode> {
  polygon: Polygon | null;
  points: number[] | null;
  isHole: boolean;
  depth: number;
  children: PolygonNode[];
  testPoint(point: Point): boolean;
}

const SIDES_OF_A_CURVE = 48;

export function shapeField(): fields.TypedSchemaField {
  const number = (positive = false): fields.NumberField =>
    new fields.NumberField({ required: true, nullable: false, positive });
  const placed = (): Schema => ({ hole: new fields.BooleanField(), x: number(), y: number() });
  const turned = (): Schema => ({ ...placed(), rotation: new fields.AngleField() });
  return new fields.TypedSchemaField({
    circle: { ...placed(), radius: number(true) },
    ellipse: { ...turned(), radiusX: number(true), radiusY: number(true) },
    rectangle: { ...turned(), width: number(true), height: number(true) },
    polygon: {
      hole: new fields.BooleanField(),
      points: new fields.ArrayField(number(), { min: 6 }),
    },
  });
}

function around(centre: Point, degrees: number, offsets: number[][]): Point[] {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180));
  return offsets.map(([x, y]) => ({
    x: centre.x + x * cos - y * sin,
    y: centre.y + x * sin + y * cos,
  }));
}

function oval(radiusX: number, radiusY: number): number[][] {
  return Array.from({ length: SIDES_OF_A_CURVE }, (_, side) => {
    const angle = (2 * Math.PI * side) / SIDES_OF_A_CURVE;
    return [radiusX * Math.cos(angle), radiusY * Math.sin(angle)];
  });
}

function cornersOf(shape: Shape): Point[] {
  switch (shape.type) {
    case "circle":
      return around(shape, 0, oval(shape.radius, shape.radius));
    case "ellipse":
      return around(shape, shape.rotation, oval(shape.radiusX, shape.radiusY));
    case "rectangle": {
      const [x, y] = [shape.width / 2, shape.height / 2];
      const corners = [-x, x, x, -x].map((across, index) => [across, index < 2 ? -y : y]);
      return around({ x: shape.x + x, y: shape.y + y }, shape.rotation, corners);
    }
    case "polygon":
      return shape.points.flatMap((x, i, all) => (i % 2 ? [] : [{ x, y: all[i + 1] }]));
  }
}

/** Foundry joins and clips shapes to a hundredth of a pixel. */
function ringOf(shape: Shape): Pair[] {
  return cornersOf(shape).map(({ x, y }) => [Math.round(x * 100) / 100, Math.round(y * 100) / 100]);
}

/** `ring` ends on its first point; an outline winds positively, and a hole the other way. */
function polygonOf(ring: Pair[], isPositive: boolean): Polygon {
  const corners = ring.slice(0, -1);
  const contains = (x: number, y: number): boolean =>
    corners.reduce((inside, [ax, ay], index) => {
      const [bx, by] = ring[index + 1];
      const crosses = ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
      return inside !== crosses;
    }, false);
  return { points: corners.flat(), isPositive, contains };
}

function nodeOf(polygon: Polygon | null, depth: number): PolygonNode {
  const children: PolygonNode[] = [];
  return strict("a polygon tree's node", {
    polygon,
    depth,
    children,
    points: polygon?.points ?? null,
    isHole: !polygon?.isPositive,
    testPoint(point: Point): boolean {
      const inner = children.filter((child) => child.polygon!.contains(point.x, point.y));
      return inner.length ? inner.some((child) => child.testPoint(point)) : !this.isHole;
    },
    *[Symbol.iterator](): Iterator<PolygonNode> {
      for (const child of children) yield* [child, ...child];
    },
  });
}

/** Each shape is added to those before it, or as a hole is cut out of them. */
export function polygonTreeOf(shapes: Shape[]): PolygonNode {
  const area = shapes.reduce<MultiPolygon>(
    (before, shape) => clipping[shape.hole ? "difference" : "union"](before, [ringOf(shape)]),
    [],
  );
  const root = nodeOf(null, 0);
  for (const [outline, ...holes] of area) {
    const node = nodeOf(polygonOf(outline, true), 1);
    node.children.push(...holes.map((hole) => nodeOf(polygonOf(hole, false), 2)));
    root.children.push(node);
  }
  return root;
}
