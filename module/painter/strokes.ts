import { along, bearing, distance, heading, type Point } from "../rules/geometry/point.ts";
import { boundsOf, thinned } from "./scatter.ts";

export const STROKES = ["area", "box", "line", "trail"] as const;
export type Stroke = (typeof STROKES)[number];

/** A hand is no steadier than this, in inches. */
const STEP = 0.25;

function ribbon(path: readonly Point[], width: number): Point[] {
  const side = (turn: number): Point[] =>
    path.map((point, at) => {
      const facing = bearing(path[at - 1] ?? point, path[at + 1] ?? point);
      return along(point, heading(facing + turn), width / 2);
    });
  return [...side(90), ...side(-90).reverse()];
}

/** The outline that a drag along `path` draws. A mere click or a sliver draws none. */
export function strokeOutline(stroke: Stroke, path: readonly Point[], width: number): Point[] {
  const [from, to] = [path[0], path.at(-1)!];
  if (stroke === "line") return distance(from, to) < STEP ? [] : ribbon([from, to], width);
  if (stroke === "trail") {
    // Corners nearer than half its width would fold its inner side over.
    const course = thinned(path, Math.max(STEP, width / 2));
    return course.length < 2 ? [] : ribbon(course, width);
  }
  const box = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  const ring = stroke === "box" ? box : thinned(path, STEP);
  const bounds = boundsOf([ring]);
  return ring.length < 3 || Math.min(bounds.width, bounds.depth) < STEP ? [] : ring;
}
