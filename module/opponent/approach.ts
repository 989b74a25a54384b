import type { Board } from "../rules/battle/board.ts";
import { shadow } from "../rules/geometry/contact.ts";
import {
  along,
  bearing,
  distance,
  heading,
  turnBetween,
  type Point,
} from "../rules/geometry/point.ts";
import { moveLeft, paceOf } from "../rules/movement/allowance.ts";
import { placedAt } from "../rules/movement/leg.ts";
import { roomRefusal } from "../rules/movement/room.ts";
import { isNimble } from "../rules/movement/straight.ts";
import { footprint, layoutOf, reshaped } from "../rules/unit/footprint.ts";
import { standing, type Unit } from "../rules/unit/unit.ts";
import { moveTo } from "./assault.ts";
import { COLUMN_FILES, narrowTo } from "./formations.ts";
import type { Proposals } from "./player.ts";
import { courseTo, straightTo, type Course, type Destination } from "./routes.ts";
import {
  after,
  face,
  halt,
  LEAST_GAIN,
  ordersOf,
  run,
  wheel,
  type March,
  type Stride,
} from "./strides.ts";
import type { Tactics } from "./tactics.ts";
import { closeUp, gainOn, wriggle } from "./wriggle.ts";

/** move.allowance: a little less than the most that a unit can drift. */
const DRIFT = 44.9;

/** A wall is broken sooner by more files than will then pass through it. */
const WRECKING_FILES = 6;

/** A unit that is stuck narrows its front no further than to have so many ranks. */
const DEEPEST = 10;

/** Whether a quarter turn leaves the unit on much the same ground, as it does not on long bases. */
function facesInPlace({ profile: { base } }: Unit): boolean {
  return base.depth < 1.3 * base.width;
}

/** The wheel that squares a column to the gap on its course, if it could then drift along a run. */
function squaringUp(unit: Unit, point: Point, { facing }: Course): Stride | undefined {
  const isAhead = (way: number): boolean =>
    Math.abs(turnBetween(way, bearing(unit, point))) <= DRIFT;
  const degrees = turnBetween(unit.facing, [facing, facing + 180].find(isAhead) ?? unit.facing);
  return Math.abs(degrees) > 0.5 ? wheel(degrees) : undefined;
}

/**
 * The ways to make one run of a course. To drift, or to face a flank and file along, keeps the
 * footprint for which the course was found; a wheel does not, so it comes first only in the open,
 * or for a column, which wheels for nothing.
 */
function waysTo(
  unit: Unit,
  point: Point,
  course: Course,
  isLast: boolean,
  forced: boolean,
): Stride[][] {
  const go: Stride = (it) => ({ ...moveTo(it, point), ...(forced && { forced }) });
  if (isNimble(unit)) return [[go]];
  const off = turnBetween(unit.facing, bearing(unit, point));
  const turn = face(Math.abs(off) > 180 - DRIFT ? "about" : off < 0 ? "left" : "right");
  const ways = [[go], [wheel(off), go]];
  if (unit.formation === "column") {
    const square = squaringUp(unit, point, course);
    return [
      ...(square ? [[square, go]] : []),
      ...ways,
      ...(Math.abs(off) > DRIFT ? [[turn, go]] : []),
    ];
  }
  if (Math.abs(off) <= DRIFT) return [[go]];
  if (!facesInPlace(unit)) return [...ways, ...(Math.abs(off) > 180 - DRIFT ? [[turn, go]] : [])];
  return isLast ? [...ways, [turn, go]] : [[turn, go], ...ways];
}

/** One that has to wheel into a gap comes up well before its mouth, where it has room to. */
function withTurningRoom(board: Board, unit: Unit, { points }: Course): Point[] {
  const [start, mouth, beyond] = points;
  if (points.length < 4 || isNimble(unit) || (unit.formation === "regular" && facesInPlace(unit)))
    return points;
  const through = bearing(mouth, beyond);
  if (Math.abs(turnBetween(unit.facing, through)) <= DRIFT) return points;
  const box = footprint(unit);
  const room = along(
    mouth,
    heading(through),
    shadow(box, heading(through)) - box.radius - LEAST_GAIN,
  );
  return roomRefusal(board, placedAt(unit, room, through))
    ? points
    : [start, room, ...points.slice(1)];
}

/** The orders that take a unit along a course for one move, and into no melee. */
function follow(board: Board, unit: Unit, course: Course, within: number, forced: boolean): March {
  let march = halt(unit);
  const points = withTurningRoom(board, unit, course).slice(1);
  for (const [index, corner] of points.entries()) {
    const { end } = march;
    const isLast = index === points.length - 1;
    const short = isLast ? within : 0;
    const inches = distance(end, corner) - short;
    if (inches < (short ? LEAST_GAIN : 0.02)) continue;
    const point = along(end, heading(bearing(end, corner)), inches);
    let [next, left] = [march, inches - Math.min(LEAST_GAIN, inches / 2)];
    for (const strides of waysTo(end, point, course, isLast, forced && !march.stages.length)) {
      const tried = after(board, march, strides);
      const rest = tried ? distance(tried.end, point) : Infinity;
      // A later way has to be clearly better, as it leaves the unit askew.
      if (rest < left - (next === march ? 0 : 2)) [next, left] = [tried!, rest];
      if (left < 2 && next !== march) break;
    }
    if (next === march && !march.stages.length) next = turnToward(board, march, point) ?? march;
    march = next;
    if (distance(march.end, corner) > 0.05 || moveLeft(board, march.end) < LEAST_GAIN) break;
  }
  return march;
}

/** A unit that is too slow to turn and march in one move makes the turn alone. */
function turnToward(board: Board, march: March, point: Point): March | undefined {
  const { end } = march;
  const off = turnBetween(end.facing, bearing(end, point));
  if (end.thisTurn.moved || isNimble(end) || Math.abs(off) <= DRIFT) return undefined;
  const faced = facesInPlace(end)
    ? after(board, march, [face(off < 0 ? "left" : "right")])
    : undefined;
  return faced ?? after(board, march, [wheel(off)]);
}

/** Toward a place by the best course, on a narrower front where that needs one. */
export function* approach(
  board: Board,
  unit: Unit,
  to: Destination,
  { queue }: Tactics,
  forced: boolean = false,
): Proposals {
  const isThere = distance(unit, to) - to.within < 0.5;
  // One that is near enough to an enemy may yet have a wall to go round.
  if (isThere && (!to.occupant || unit.thisTurn.moved)) return;
  const inItsTurn = forced ? undefined : queue?.march(board, unit);
  if (inItsTurn) return yield inItsTurn;
  const { files } = layoutOf(unit);
  // With no way at all, it can at least come within range.
  const course = courseTo(board, unit, to) ?? straightTo(unit, to);
  const { points, breaches } = course;
  const frontage = Math.max(course.files, breaches.length && WRECKING_FILES);
  yield* narrowTo(unit, frontage);
  // A narrower front is deeper, and there may be no room for that behind.
  if (frontage < files && !unit.thisTurn.moved) {
    const deeper = layoutOf(reshaped(unit, { frontage })).depth - layoutOf(unit).depth;
    yield ordersOf(after(board, halt(unit), [run(0, deeper + LEAST_GAIN)]));
  }
  const askew = unit.formation !== "column" && turnBetween(unit.facing, course.facing);
  // One that wheels at each corner squares up only as it comes to the gap.
  const isDue = facesInPlace(unit) || distance(unit, course.points[1]) < 3 * footprint(unit).radius;
  yield !!askew && isDue && !unit.thisTurn.moved && wheel(askew)(unit);
  const march = follow(board, unit, course, breaches.length ? 0 : to.within, forced);
  const mayPress = !breaches.length && !unit.thisTurn.spent;
  const isStuck = gainOn(course, unit, march.end) < 1 && course.inches - to.within > 1.5;
  if (mayPress && isStuck && !isNimble(unit)) {
    yield closeUp(board, unit, to);
    yield wriggle(board, unit, course);
  }
  yield ordersOf(march);
  // The last fraction of an inch, up to the wall.
  yield breaches.length > 0 && run(0, 1)(unit);
  if (!mayPress || (points.length < 3 && course.inches - to.within < paceOf(board, unit))) return;
  yield* narrowTo(unit, Math.max(COLUMN_FILES - 1, files - 2, Math.ceil(standing(unit) / DEEPEST)));
  yield { type: "marchRear", unit: unit.id, inches: 1.5, upTo: true };
}
