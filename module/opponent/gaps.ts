import { shadow } from "../rules/geometry/contact.ts";
import { along, bearing, distance, heading, type Point } from "../rules/geometry/point.ts";
import { rect, remade, type Placement, type Rect } from "../rules/geometry/rect.ts";
import type { Obstacle } from "../rules/movement/obstacles.ts";
import { best } from "./evaluation.ts";

/** Inches between the places at which a way's width is measured, and the most that is looked for. */
const SOUNDING = 2;
const WIDEST_GAP = 12;

/** The places at which a way's width is measured, each with the way's bearing there. */
function soundingsOf(way: readonly Point[]): Placement[] {
  return way.slice(1).flatMap((to, leg) => {
    const facing = bearing(way[leg], to);
    const places: Placement[] = [];
    for (let run = leg ? 0 : SOUNDING; run < distance(way[leg], to); run += SOUNDING) {
      const { x, y } = along(way[leg], heading(facing), run);
      places.push({ x, y, facing });
    }
    return places;
  });
}

/** How far a rectangle can slide to and fro along an axis, up to `most` inches. */
function slackOf(box: Rect, axis: Point, obstacles: readonly Obstacle[], most: number): number {
  const run = (direction: Point, inches: number): number =>
    obstacles.reduce((least, it) => Math.min(least, it.runBefore(box, direction, inches)), inches);
  const one = run(axis, most);
  return one < most ? one + run({ x: -axis.x, y: -axis.y }, most - one) : most;
}

/** The bearing of the narrowest gap on a way, if it has one: square to the shortest span across it. */
export function lineOfGap(
  way: readonly Point[],
  obstacles: readonly Obstacle[],
): number | undefined {
  const span = ({ x, y }: Point, facing: number): number => {
    const point = rect({ x, y, facing }, { width: 0, depth: 0 });
    return slackOf(point, point.right, obstacles, WIDEST_GAP);
  };
  const throat = best(soundingsOf(way), (it) => WIDEST_GAP - span(it, it.facing));
  if (!throat) return undefined;
  let line = throat.facing;
  for (const step of [27, 9, 3, 1]) {
    line = best([line, line - step, line + step], (it) => -span(throat, it), -Infinity)!;
  }
  return line;
}

/** A test of whether a rectangle is slim enough for the gaps on the way that `head` has found. */
export function gaugeOf(
  head: Rect,
  way: readonly Point[],
  obstacles: readonly Obstacle[],
): (box: Rect) => boolean {
  const places = soundingsOf(way);
  const gaps = [head.right, head.forward].map((axis) => {
    let slack = WIDEST_GAP;
    for (const { x, y } of places) {
      slack = slackOf(remade(head, x, y, head.width, head.depth), axis, obstacles, slack);
    }
    return { axis, half: shadow(head, axis) + slack / 2 };
  });
  return (box) => gaps.every(({ axis, half }) => shadow(box, axis) <= half);
}
