import type { Board } from "../battle/board.ts";
import { overlap } from "../geometry/contact.ts";
import { segment, spansOn } from "../geometry/outline.ts";
import { EPSILON, type Point } from "../geometry/point.ts";
import { corners, faceToward, frontCentre, nearestPoint, rect } from "../geometry/rect.ts";
import { patchesOf } from "../terrain/terrain.ts";
import { footprint } from "../unit/footprint.ts";
import { isHero } from "../unit/profile.ts";
import { isAloft, type Unit } from "../unit/unit.ts";

function marksOn(viewer: Unit, target: Unit): Point[] {
  const box = footprint(target);
  return [nearestPoint(box, frontCentre(footprint(viewer))), box, ...corners(box)];
}

/** missile.range: the points of a target that lie in the front arc. A garrison has no arc. */
export function marksInArc(viewer: Unit, target: Unit): Point[] {
  const marks = marksOn(viewer, target);
  if (viewer.inside || viewer.altitude !== target.altitude) {
    if (viewer.inside || overlap(footprint(viewer), footprint(target))) return marks;
  }
  return marks.filter((mark) => faceToward(footprint(viewer), mark) === "front");
}

function isClear(board: Board, from: Point, to: Point, ignored: readonly unknown[]): boolean {
  const line = segment(from, to);
  const blocks = (other: Unit): boolean =>
    !ignored.includes(other.id) &&
    !isAloft(other) &&
    !isHero(other.profile) &&
    overlap(line, footprint(other));
  if (board.near(line, 0).some(blocks)) return false;

  const eye = rect({ x: from.x, y: from.y, facing: line.facing }, { width: 0, depth: 0 });
  const forest = patchesOf(board, "denseForest")
    .flatMap((patch) => spansOn(patch, eye, line.forward, line.depth))
    .reduce((inches, [start, end]) => inches + end - start, 0);
  return forest <= board.rules.forestSight + EPSILON;
}

/** missile.sight: whether the middle or an end of the front rank can see one of `marks`. */
export function canSee(
  board: Board,
  viewer: Unit,
  target: Unit,
  marks: readonly Point[] = marksOn(viewer, target),
): boolean {
  if (isAloft(viewer) || isAloft(target)) return true;
  const box = footprint(viewer);
  const eyes = [frontCentre(box), ...corners(box).slice(0, viewer.inside ? 4 : 2)];
  const ignored = [viewer.id, target.id, viewer.inside?.building, target.inside?.building];
  return eyes.some((eye) => marks.some((mark) => isClear(board, eye, mark, ignored)));
}
