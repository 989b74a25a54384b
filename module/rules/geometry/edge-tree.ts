import { shadow } from "./contact.ts";
import { bearing, distance, type Point } from "./point.ts";
import { rect, type Rect } from "./rect.ts";

const LEAF_SIZE = 6;

/** Added to every bound, so that rounding rules nothing out. */
const MARGIN = 0.01;

export type Edge = readonly [from: Point, to: Point];

/** A rectangle that is square to the axes: its middle, and half of each side. */
interface Bounds extends Point {
  halfX: number;
  halfY: number;
}

/** Edges within nested bounds, so that a question looks only at those that are near. */
export interface EdgeTree extends Bounds {
  /** Unset in a leaf. */
  halves: [EdgeTree, EdgeTree] | undefined;
  /** Only a leaf has any. */
  edges: readonly Edge[];
  /** The same as rectangles, once they are asked for. */
  segments: Rect[] | undefined;
}

/** A line between two points, as a rectangle with no width. */
export function segment(from: Point, to: Point): Rect {
  const centre = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, facing: bearing(from, to) };
  return rect(centre, { width: 0, depth: distance(from, to) });
}

/** Neighbours along an outline lie close together, so halving the list also halves the ground. */
export function edgeTree(all: readonly Edge[], start = 0, end = all.length): EdgeTree {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let index = start; index < end; index++) {
    const [from, to] = all[index];
    left = Math.min(left, from.x, to.x);
    right = Math.max(right, from.x, to.x);
    top = Math.min(top, from.y, to.y);
    bottom = Math.max(bottom, from.y, to.y);
  }
  const isLeaf = end - start <= LEAF_SIZE;
  const half = (start + end) >> 1;
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    halfX: (right - left) / 2 + MARGIN,
    halfY: (bottom - top) / 2 + MARGIN,
    halves: isLeaf ? undefined : [edgeTree(all, start, half), edgeTree(all, half, end)],
    edges: isLeaf ? all.slice(start, end) : [],
    segments: undefined,
  };
}

/** Whether some bounds come within so far of a place, along both axes. */
export function isNear(
  bounds: Bounds,
  x: number,
  y: number,
  halfX: number,
  halfY: number,
): boolean {
  return (
    Math.abs(bounds.x - x) <= bounds.halfX + halfX && Math.abs(bounds.y - y) <= bounds.halfY + halfY
  );
}

/** Whether a line due east from a point crosses an odd number of the edges. */
export function encloses(tree: EdgeTree, x: number, y: number): boolean {
  if (Math.abs(y - tree.y) > tree.halfY || x > tree.x + tree.halfX) return false;
  const { halves, edges } = tree;
  if (halves) return encloses(halves[0], x, y) !== encloses(halves[1], x, y);
  let inside = false;
  for (const { 0: b, 1: a } of edges) {
    if (a.y > y !== b.y > y && x < ((b.x - a.x) * (y - a.y)) / (b.y - a.y) + a.x) inside = !inside;
  }
  return inside;
}

/** The ground that a rectangle covers on a straight path: its bounds, and its width on the way. */
interface Lane extends Bounds {
  wayX: number;
  wayY: number;
  halfWidth: number;
}

function mayCross(lane: Lane, x: number, y: number, halfX: number, halfY: number): boolean {
  const { wayX, wayY } = lane;
  const aside = Math.abs((x - lane.x) * wayY - (y - lane.y) * wayX);
  return (
    isNear(lane, x, y, halfX, halfY) &&
    aside <= lane.halfWidth + halfX * Math.abs(wayY) + halfY * Math.abs(wayX)
  );
}

function gather(tree: EdgeTree, lane: Lane, found: Rect[]): Rect[] {
  if (!mayCross(lane, tree.x, tree.y, tree.halfX, tree.halfY)) return found;
  if (tree.halves) return gather(tree.halves[1], lane, gather(tree.halves[0], lane, found));
  for (const edge of (tree.segments ??= tree.edges.map((it) => segment(...it)))) {
    const halfX = Math.abs(edge.forward.x) * edge.radius + MARGIN;
    const halfY = Math.abs(edge.forward.y) * edge.radius + MARGIN;
    if (mayCross(lane, edge.x, edge.y, halfX, halfY)) found.push(edge);
  }
  return found;
}

/** The edges that `box` may meet on a straight path; nothing, if it keeps out of their bounds. */
export function edgesNear(
  tree: EdgeTree,
  box: Rect,
  { x: wayX, y: wayY }: Point,
  inches: number,
): Rect[] | undefined {
  const { forward, width, depth } = box;
  const cos = Math.abs(forward.x);
  const sin = Math.abs(forward.y);
  const x = box.x + (wayX * inches) / 2;
  const y = box.y + (wayY * inches) / 2;
  const halfX = (cos * depth + sin * width + Math.abs(wayX * inches)) / 2;
  const halfY = (sin * depth + cos * width + Math.abs(wayY * inches)) / 2;
  if (!isNear(tree, x, y, halfX, halfY)) return undefined;
  const halfWidth = shadow(box, { x: -wayY, y: wayX });
  return gather(tree, { x, y, halfX, halfY, wayX, wayY, halfWidth }, []);
}
