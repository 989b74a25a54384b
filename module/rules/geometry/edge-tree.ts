import { bearing, distance, type Point } from "./point.ts";
import { rect, type Rect } from "./rect.ts";

const LEAF_SIZE = 8;

export type Edge = readonly [from: Point, to: Point];

/** Edges within nested bounds, so that a question looks only at those that are near. */
export interface EdgeTree {
  top: number;
  bottom: number;
  /** A circle round all of it. */
  middle: Point;
  radius: number;
  branches: EdgeTree[];
  /** Only a leaf has any. */
  edges: readonly Edge[];
  /** The same as rectangles, once they are asked for. */
  segments?: Rect[];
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
    top,
    bottom,
    middle: { x: (left + right) / 2, y: (top + bottom) / 2 },
    radius: Math.hypot(right - left, bottom - top) / 2,
    branches: isLeaf ? [] : [edgeTree(all, start, half), edgeTree(all, half, end)],
    edges: isLeaf ? all.slice(start, end) : [],
    segments: undefined,
  };
}

/** Whether a line due east from a point crosses an odd number of the edges. */
export function encloses(tree: EdgeTree, point: Point): boolean {
  const { x, y } = point;
  if (y < tree.top || y > tree.bottom || x > tree.middle.x + tree.radius) return false;
  let inside = false;
  for (const branch of tree.branches) inside = inside !== encloses(branch, point);
  for (const { 0: b, 1: a } of tree.edges) {
    if (a.y > y !== b.y > y && x < ((b.x - a.x) * (y - a.y)) / (b.y - a.y) + a.x) inside = !inside;
  }
  return inside;
}

/** Whether a place on a line is out of reach from all of a run along it. */
function isBeyond(place: number, run: number, reach: number): boolean {
  return Math.abs(place - run / 2) > reach + Math.abs(run) / 2 + 0.01;
}

/** Whether a straight path keeps `box` well clear of a circle. */
export function passesBy(
  box: Rect,
  way: Point,
  inches: number,
  centre: Point,
  radius: number,
): boolean {
  const x = centre.x - box.x;
  const y = centre.y - box.y;
  const nearest = Math.max(0, Math.min(inches, x * way.x + y * way.y));
  if ((x - way.x * nearest) ** 2 + (y - way.y * nearest) ** 2 > (radius + box.radius + 0.01) ** 2)
    return true;
  // A unit is long and thin, so its own axes rule out much that its circle does not.
  const { forward, width, depth } = box;
  const ahead = (way.x * forward.x + way.y * forward.y) * inches;
  const aside = (way.y * forward.x - way.x * forward.y) * inches;
  return (
    isBeyond(x * forward.x + y * forward.y, ahead, radius + depth / 2) ||
    isBeyond(y * forward.x - x * forward.y, aside, radius + width / 2)
  );
}

/** Adds to `found` the edges that `box` may meet on a straight path. */
export function edgesNear(
  tree: EdgeTree,
  box: Rect,
  way: Point,
  inches: number,
  found: Rect[] = [],
): Rect[] {
  if (passesBy(box, way, inches, tree.middle, tree.radius)) return found;
  for (const branch of tree.branches) edgesNear(branch, box, way, inches, found);
  for (const edge of (tree.segments ??= tree.edges.map((it) => segment(...it)))) {
    if (!passesBy(box, way, inches, edge, edge.radius)) found.push(edge);
  }
  return found;
}
