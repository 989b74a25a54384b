import { distance, EPSILON, type Point } from "../geometry/point.ts";
import { distanceToShape, type Polygon, type Shape } from "../geometry/shape.ts";

/** How far each polygon reaches from its first corner. */
const spans = new WeakMap<Polygon, number>();

function isFar(polygon: Polygon, point: Point, inches: number): boolean {
  const { points } = polygon;
  let span = spans.get(polygon);
  if (span === undefined) {
    span = points.reduce((most, corner) => Math.max(most, distance(points[0], corner)), 0);
    spans.set(polygon, span);
  }
  return !points.length || distance(points[0], point) > span + inches + EPSILON;
}

/** Those of a spell's shapes that come within `inches` of a point. On a large table few do. */
export function shapesNear(shapes: readonly Shape[], point: Point, inches: number): Shape[] {
  return shapes.filter(
    (shape) =>
      (shape.type === "circle" || !isFar(shape, point, inches)) &&
      distanceToShape(shape, point) <= inches,
  );
}
