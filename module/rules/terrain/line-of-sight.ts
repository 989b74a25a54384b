import type { Board } from "../battle/board.ts";
import type { Span } from "../geometry/contact.ts";
import { outlineContains, spansOn } from "../geometry/outline.ts";
import { along, bearing, distance, EPSILON, type Point } from "../geometry/point.ts";
import { rect } from "../geometry/rect.ts";
import { levelAt } from "./height.ts";
import type { TerrainKind } from "./kinds.ts";
import { landOf, type Patch } from "./terrain.ts";

/** A line that passes through less of something than this only grazes it. */
const GRAZE = 0.01;

/** One end of a line of sight. */
export interface Vantage extends Point {
  level: number;
}

/** A point of a unit that is on `level`. A corner that is up a slope counts as up it. */
export function vantage(board: Board, point: Point, level: number): Vantage {
  for (const patch of landOf(board).heights) {
    const { height, crossing } = patch.kind;
    if (height > level && crossing === "all" && outlineContains(patch, point)) level = height;
  }
  return { x: point.x, y: point.y, level };
}

/** missile.sight: the terrain that hides two points from each other. */
export function screenBetween(board: Board, one: Vantage, other: Vantage): TerrainKind | undefined {
  const { heights, screens } = landOf(board);
  if (!heights.length && !screens.length) return undefined;
  const high = one.level >= other.level ? one : other;
  const low = high === one ? other : one;
  const eye = rect({ x: high.x, y: high.y, facing: bearing(high, low) }, { width: 0, depth: 0 });
  const spansOver = (patch: Patch): Span[] =>
    spansOn(patch, eye, eye.forward, distance(high, low)).filter(([from, to]) => to - from > GRAZE);

  for (const patch of heights) {
    const { height } = patch.kind;
    if (height <= low.level || height < high.level) continue;
    // Ground as high as the higher end hides the lower, unless that is the ground it stands on.
    const isBeyond = ([from]: Span): boolean =>
      from > GRAZE && levelAt(board, along(eye, eye.forward, from - GRAZE)) < height;
    if (spansOver(patch).some((span) => height > high.level || isBeyond(span))) return patch.kind;
  }

  let screened = 0;
  for (const patch of screens) {
    for (const [from, to] of spansOver(patch)) {
      // Trees stand a level taller than the ground under them.
      if (levelAt(board, along(eye, eye.forward, (from + to) / 2)) + 1 < high.level) continue;
      screened += patch.kind.sight === "blocks" ? Infinity : to - from;
      if (screened > board.rules.forestSight + EPSILON) return patch.kind;
    }
  }
  return undefined;
}
