import { sweep, type Span } from "./contact.ts";
import {
  edgesNear,
  edgeTree,
  encloses,
  isNear,
  segment,
  type Edge,
  type EdgeTree,
} from "./edge-tree.ts";
import { along, EPSILON, heading, type Point } from "./point.ts";
import { remade, type Rect } from "./rect.ts";
import type { Shape } from "./shape.ts";

export { segment };

const CIRCLE_SIDES = 48;

/** Outlines that are closer than this run together. */
const HAIR = 0.002;

/** A piece of ground of any shape, with holes, made ready for many questions. */
export interface Outline {
  rings: readonly (readonly Point[])[];
  /** The mean of its corners. */
  centre: Point;
  /** Of `rings`. */
  tree: EdgeTree;
  /** What has been cut out of it; its border as that leaves it; and the edges that were parted. */
  cut?: { outlines: readonly Outline[]; border: EdgeTree; stubs: readonly Edge[] };
}

export function centreOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

function edgesOf(rings: Outline["rings"]): Edge[] {
  return rings.flatMap((ring) => ring.map((to, index): Edge => [ring.at(index - 1)!, to]));
}

export function outline(rings: Outline["rings"]): Outline {
  return { rings, centre: centreOf(rings.flat()), tree: edgeTree(edgesOf(rings)), cut: undefined };
}

/** A circle's corners are counted from `facing`, so that they turn with the table. */
export function ringOf(shape: Shape, facing: number): Point[] {
  if (shape.type === "polygon") return shape.points;
  return Array.from({ length: CIRCLE_SIDES }, (_, side) =>
    along(shape, heading(facing + (360 * side) / CIRCLE_SIDES), shape.radius),
  );
}

export function mayOverlap({ tree: a }: Outline, { tree: b }: Outline): boolean {
  return isNear(a, b.x, b.y, b.halfX, b.halfY);
}

export function outlineContains({ tree, cut }: Outline, point: Point): boolean {
  const { x, y } = point;
  if (!isNear(tree, x, y, 0, 0) || !encloses(tree, x, y)) return false;
  return !cut?.outlines.some((other) => outlineContains(other, point));
}

/** `whole`, less `outlines`. Its border is each piece of any edge that has it on one hand only. */
export function without(whole: Outline, outlines: readonly Outline[]): Outline {
  if (!outlines.length) return whole;
  const all = [whole, ...outlines];
  const [edges, stubs]: Edge[][] = [[], []];
  const rest = { ...whole, cut: { outlines, border: whole.tree, stubs } };
  for (const source of all) {
    for (const [from, to] of edgesOf(source.rings)) {
      const line = segment(from, to);
      const { forward, right, depth } = line;
      const start = remade(line, from.x, from.y, 0, 0);
      const stops = all
        .flatMap(
          (other) => (other !== source && edgesNear(other.tree, start, forward, depth)) || [],
        )
        .flatMap((edge) => sweep(start, forward, edge)?.[0] ?? [])
        .filter((stop) => stop > EPSILON && stop < depth - EPSILON)
        .sort((a, b) => a - b);
      const points = [from, ...stops.map((stop) => along(from, forward, stop)), to];
      for (let index = 1; index < points.length; index++) {
        const piece: Edge = [points[index - 1], points[index]];
        const isIn = (aside: number): boolean =>
          outlineContains(rest, along(centreOf(piece), right, aside));
        if (isIn(HAIR) === isIn(-HAIR)) continue;
        edges.push(piece);
        if (stops.length) stubs.push(piece);
      }
    }
  }
  rest.cut.border = edgeTree(edges);
  return rest;
}

/** Where `box` is across an edge, in no order; nothing, if its path keeps out of the ground's bounds. */
function crossingsOf(
  ground: Outline,
  box: Rect,
  direction: Point,
  inches: number,
): Span[] | undefined {
  const edges = edgesNear(ground.cut?.border ?? ground.tree, box, direction, inches);
  if (!edges) return undefined;
  const crossings: Span[] = [];
  for (const edge of edges) {
    const span = sweep(box, direction, edge);
    if (span && span[1] >= 0 && span[0] <= inches) {
      crossings.push([Math.max(0, span[0]), Math.min(inches, span[1])]);
    }
  }
  return crossings;
}

/** The stretches of a straight path, in order, over which any part of `box` is on the ground. */
export function spansOn(ground: Outline, box: Rect, direction: Point, inches: number): Span[] {
  const crossings = crossingsOf(ground, box, direction, inches);
  if (!crossings) return [];
  if (!crossings.length) {
    return outlineContains(ground, along(box, direction, inches / 2)) ? [[0, inches]] : [];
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
  if (reached < inches) addIfOn(reached, inches);
  return spans;
}

/** Where the first of `spansOn` starts, or Infinity if there is none. It is quicker. */
export function entryOn(ground: Outline, box: Rect, direction: Point, inches: number): number {
  const crossings = crossingsOf(ground, box, direction, inches);
  if (!crossings) return Infinity;
  const entry = crossings.reduce((least, span) => Math.min(least, span[0]), Infinity);
  const before = along(box, direction, Math.min(entry, inches) / 2);
  return entry <= 0 || outlineContains(ground, before) ? 0 : entry;
}

export function outlineTouches(ground: Outline, box: Rect): boolean {
  const edges = edgesNear(ground.cut?.border ?? ground.tree, box, box.forward, 0);
  if (!edges) return false;
  if (outlineContains(ground, box)) return true;
  return edges.some((edge) => {
    const span = sweep(box, box.forward, edge);
    return span && span[0] <= 0 && span[1] >= 0;
  });
}
