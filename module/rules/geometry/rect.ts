import { along, dot, EPSILON, heading, type Point } from "./point.ts";

/** A centre, and the way that it faces in degrees. */
export interface Placement extends Point {
  facing: number;
}

export interface Size {
  /** Across the front. */
  width: number;
  /** From front to rear. */
  depth: number;
}

/** A turned rectangle, with its axes worked out once. */
export interface Rect extends Placement, Size {
  forward: Point;
  /** The rectangle's own right hand. */
  right: Point;
  /** From the centre to a corner. */
  radius: number;
}

/** A place in a rectangle's own frame, from its centre. */
export interface Offset {
  right: number;
  forward: number;
}

export type Face = "front" | "flank" | "rear";

export function rect({ x, y, facing }: Placement, { width, depth }: Size): Rect {
  const forward = heading(facing);
  const right = { x: -forward.y, y: forward.x };
  const radius = Math.sqrt(width * width + depth * depth) / 2;
  return { x, y, facing, width, depth, forward, right, radius };
}

/** The same axes at another centre and size. It is spelled out because a spread is much slower. */
export function remade(box: Rect, x: number, y: number, width: number, depth: number): Rect {
  const radius = Math.sqrt(width * width + depth * depth) / 2;
  return { x, y, facing: box.facing, width, depth, forward: box.forward, right: box.right, radius };
}

export function shifted(box: Rect, direction: Point, inches: number): Rect {
  const { x, y, width, depth } = box;
  return remade(box, x + direction.x * inches, y + direction.y * inches, width, depth);
}

export function pointAt(box: Rect, right: number, forward: number): Point {
  return {
    x: box.x + box.right.x * right + box.forward.x * forward,
    y: box.y + box.right.y * right + box.forward.y * forward,
  };
}

export function offsetOf(box: Rect, point: Point): Offset {
  const from = { x: point.x - box.x, y: point.y - box.y };
  return { right: dot(from, box.right), forward: dot(from, box.forward) };
}

/** Front left, front right, rear right, rear left. */
export function corners(box: Rect): Point[] {
  const right = box.width / 2;
  const forward = box.depth / 2;
  return [
    pointAt(box, -right, forward),
    pointAt(box, right, forward),
    pointAt(box, right, -forward),
    pointAt(box, -right, -forward),
  ];
}

export function frontCentre(box: Rect): Point {
  return along(box, box.forward, box.depth / 2);
}

export function rectContains(box: Rect, point: Point, margin: number = 0): boolean {
  const { right, forward } = offsetOf(box, point);
  const slack = margin + EPSILON;
  return Math.abs(right) <= box.width / 2 + slack && Math.abs(forward) <= box.depth / 2 + slack;
}

export function nearestPoint(box: Rect, point: Point): Point {
  const { right, forward } = offsetOf(box, point);
  const within = (value: number, span: number): number =>
    Math.max(-span / 2, Math.min(span / 2, value));
  return pointAt(box, within(right, box.width), within(forward, box.depth));
}

/** unit.footprint: a diagonal from each corner parts one face from the next. */
export function faceToward(box: Rect, point: Point): Face {
  const { right, forward } = offsetOf(box, point);
  const pastFlank = Math.abs(right) - box.width / 2;
  const pastEnd = Math.abs(forward) - box.depth / 2;
  if (pastFlank > pastEnd + EPSILON) return "flank";
  return forward >= 0 ? "front" : "rear";
}
