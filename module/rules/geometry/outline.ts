import { sweep, type Span } from "./contact.ts";
import { along, bearing, distance, heading, type Point } from "./point.ts";
import { rect, type Rect } from "./rect.ts";
import { ringsContain, type Shape } from "./shape.ts";

const CIRCLE_SIDES = 48;

/** A piece of ground of any shape, with holes, made ready for many questions. */
export interface Outline {
  rings: readonly (readonly Point[])[];
  edges: Rect[];
  /** A circle round all of it. */
  centre: Point;
  radius: number;
}

/** A line between two points, as a rectangle with no width. */
export function segment(from: Point, to: Point): Rect {
  const centre = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, facing: bearing(from, to) };
  return rect(centre, { width: 0, depth: distance(from, to) });
}

export function centreOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

export function outline(rings: Outline["rings"]): Outline {
  const points = rings.flat();
  const centre = centreOf(points);
  return {
    rings,
    edges: rings.flatMap((ring) => ring.map((to, index) => segment(ring.at(index - 1)!, to))),
    centre,
    radius: points.reduce((most, point) => Math.max(most, distance(centre, point)), 0),
  };
}

/** A circle's corners are counted from `facing`, so that they turn with the table. */
export function ringOf(shape: Shape, facing: number): Point[] {
  if (shape.type === "polygon") return shape.points;
  return Array.from({ length: CIRCLE_SIDES }, (_, side) =>
    along(shape, heading(facing + (360 * side) / CIRCLE_SIDES), shape.radius),
  );
}

export function outlineContains({ rings, centre, radius }: Outline, point: Point): boolean {
  if (distance(centre, point) > radius) return false;
  return ringsContain(rings, point);
}

/** Whether a straight path keeps `box` well clear of a circle. */
function passesBy(box: Rect, way: Point, inches: number, centre: Point, radius: number): boolean {
  const x = centre.x - box.x;
  const y = centre.y - box.y;
  const nearest = Math.max(0, Math.min(inches, x * way.x + y * way.y));
  return (
    (x - way.x * nearest) ** 2 + (y - way.y * nearest) ** 2 > (radius + box.radius + 0.01) ** 2
  );
}

/** The stretches of a straight path, in order, over which any part of `box` is on the ground. */
export function spansOn(ground: Outline, box: Rect, direction: Point, inches: number): Span[] {
  if (passesBy(box, direction, inches, ground.centre, ground.radius)) return [];

  const crossings: Span[] = [];
  for (const edge of ground.edges) {
    if (passesBy(box, direction, inches, edge, edge.radius)) continue;
    const span = sweep(box, direction, edge);
    if (span && span[1] >= 0 && span[0] <= inches) {
      crossings.push([Math.max(0, span[0]), Math.min(inches, span[1])]);
    }
  }
  crossings.sort((a, b) => a[0] - b[0]);

  const spans: Span[] = [];
  const add = (from: number, to: number): void => {
    const last = spans.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else spans.push([from, to]);
  };
  // Between two crossings of the outline, the box is wholly on the ground or wholly off it.
  const addIfOn = (from: number, to: number): void => {
    if (outlineContains(ground, along(box, direction, (from + to) / 2))) add(from, to);
  };
  let reached = 0;
  for (const [from, to] of crossings) {
    if (from > reached) addIfOn(reached, from);
    add(from, to);
    reached = Math.max(reached, to);
  }
  if (reached < inches || !crossings.length) addIfOn(reached, inches);
  return spans;
}

export function outlineTouches(ground: Outline, box: Rect): boolean {
  return spansOn(ground, box, box.forward, 0).length > 0;
}
