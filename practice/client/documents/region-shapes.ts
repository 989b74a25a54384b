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

/** An outline winds positively, and a hole the other way. */
function polygonOf(shape: Shape): Polygon {
  const corners = cornersOf(shape);
  const edges = corners.map((from, index) => [from, corners[(index + 1) % corners.length]]);
  const isPositive = edges.reduce((area, [a, b]) => area + a.x * b.y - b.x * a.y, 0) > 0;
  if (isPositive === shape.hole) corners.reverse();
  const crossings = (x: number, y: number): number =>
    edges.filter(
      ([a, b]) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y),
    ).length;
  return {
    points: corners.flatMap(({ x, y }) => [x, y]),
    isPositive: !shape.hole,
    contains: (x, y) => crossings(x, y) % 2 === 1,
  };
}

function nodeOf(polygon: Polygon | null, depth: number): PolygonNode {
  const children: PolygonNode[] = [];
  return strict("a polygon tree's node", {
    ...{ polygon, depth, children },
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

/** Unlike Foundry's, this does not join overlapping shapes, nor clip a hole to its outline. */
export function polygonTreeOf(shapes: Shape[]): PolygonNode {
  const root = nodeOf(null, 0);
  for (const shape of shapes) {
    const polygon = polygonOf(shape);
    const touches = (node: PolygonNode): boolean =>
      cornersOf(shape).some(({ x, y }) => node.polygon!.contains(x, y));
    const parents = shape.hole ? root.children.filter(touches) : [root];
    for (const parent of parents) parent.children.push(nodeOf(polygon, parent.depth + 1));
  }
  return root;
}
