import { distance, EPSILON, nearestOnSegment, type Point } from "./point.ts";

interface Circle extends Point {
  type: "circle";
  radius: number;
}

export interface Polygon {
  type: "polygon";
  points: Point[];
}

/** The two shapes of a Region that every supported Foundry reads alike. */
export type Shape = Circle | Polygon;

export function ringContains(ring: readonly Point[], { x, y }: Point): boolean {
  let inside = false;
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    const a = ring[i];
    const b = ring[j];
    if (a.y > y !== b.y > y && x < ((b.x - a.x) * (y - a.y)) / (b.y - a.y) + a.x) inside = !inside;
  }
  return inside;
}

/** From a point to the nearest part of a shape: 0 inside it. */
export function distanceToShape(shape: Shape, point: Point): number {
  if (shape.type === "circle") return Math.max(0, distance(shape, point) - shape.radius);
  const { points } = shape;
  if (ringContains(points, point)) return 0;
  let least = Infinity;
  for (let i = 0, j = points.length - 1; i < points.length; j = i++) {
    least = Math.min(least, distance(point, nearestOnSegment(point, points[j], points[i])));
  }
  return least;
}

/** A point on the outline counts as inside. */
export function shapesContain(shapes: readonly Shape[], point: Point): boolean {
  return shapes.some((shape) => distanceToShape(shape, point) <= EPSILON);
}

/** A ring within another is a hole in it. */
export function ringsContain(rings: readonly (readonly Point[])[], point: Point): boolean {
  return rings.reduce((inside, ring) => inside !== ringContains(ring, point), false);
}
