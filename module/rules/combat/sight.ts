import type { Board } from "../battle/board.ts";
import type { Refusal } from "../battle/events.ts";
import { refusal } from "../battle/play.ts";
import { inflated, overlap } from "../geometry/contact.ts";
import { segment } from "../geometry/outline.ts";
import type { Point } from "../geometry/point.ts";
import { corners, faceToward, frontCentre, nearestPoint } from "../geometry/rect.ts";
import type { RuleId } from "../rule-ids.ts";
import { levelOf } from "../terrain/height.ts";
import { screenBetween, vantage, type Vantage } from "../terrain/line-of-sight.ts";
import { terrainWords } from "../terrain/terrain.ts";
import { footprint } from "../unit/footprint.ts";
import { isHero } from "../unit/profile.ts";
import { isAloft, isBuilding, type Unit } from "../unit/unit.ts";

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

/** Those who would block a line of sight between the two, if it ran through them. */
function bystanders(board: Board, viewer: Unit, target: Unit): Unit[] {
  const ignored = [viewer.id, target.id, viewer.inside?.building, target.inside?.building];
  const spread = Math.max(footprint(viewer).radius, footprint(target).radius);
  const lane = inflated(segment(viewer, target), spread + 0.01);
  return board
    .near(lane, 0)
    .filter((other) => !ignored.includes(other.id) && !isAloft(other) && !isHero(other.profile))
    .filter((other) => overlap(lane, footprint(other)));
}

function isClear(board: Board, from: Vantage, to: Vantage, others: readonly Unit[]): boolean {
  const line = segment(from, to);
  const top = Math.max(from.level, to.level);
  const blocks = (other: Unit): boolean =>
    overlap(line, footprint(other)) &&
    // A building stands a level taller than troops.
    levelOf(board, other) + Number(isBuilding(other)) >= top;
  return !others.some(blocks) && !screenBetween(board, from, to);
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
  const others = bystanders(board, viewer, target);
  const [own, other] = [levelOf(board, viewer), levelOf(board, target)];
  const ends: Vantage[] = [];
  return eyes.some((eye) => {
    const from = vantage(board, eye, own);
    return marks.some((mark, index) =>
      isClear(board, from, (ends[index] ??= vantage(board, mark, other)), others),
    );
  });
}

/** For a target that cannot be seen. It names the terrain, if any is straight in the way. */
export function unseen(board: Board, rule: RuleId, viewer: Unit, target: Unit): Refusal {
  const eye = vantage(board, frontCentre(footprint(viewer)), levelOf(board, viewer));
  const screen = screenBetween(board, eye, vantage(board, target, levelOf(board, target)));
  const details = { other: target.id, ...(screen && terrainWords(screen)) };
  return refusal(rule, screen ? "hiddenBy" : "outOfSight", viewer, details);
}
