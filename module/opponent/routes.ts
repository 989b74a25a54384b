import type { Board } from "../rules/battle/board.ts";
import { inflated, runToWithin } from "../rules/geometry/contact.ts";
import { bearing, distance, heading, turnBetween, type Point } from "../rules/geometry/point.ts";
import { nearestPoint, rect, remade, type Rect } from "../rules/geometry/rect.ts";
import { paceOf } from "../rules/movement/allowance.ts";
import { turnedTo } from "../rules/movement/leg.ts";
import { obstaclesTo, type Obstacle } from "../rules/movement/obstacles.ts";
import { firstLimit, roomRefusal } from "../rules/movement/room.ts";
import {
  BERTH,
  findWay,
  metAlong,
  pointGoal,
  type Goal,
  type Limits,
} from "../rules/movement/way.ts";
import { footprint, layoutOf, reshaped } from "../rules/unit/footprint.ts";
import { areFriends, isBuilding, type Unit } from "../rules/unit/unit.ts";
import { COLUMN_FILES } from "./formations.ts";

/** A place to make for. It is reached with the unit's centre within `within` inches. */
export interface Destination extends Point {
  within: number;
  /** The unit or building that stands there, and so is not in the way. */
  occupant?: Unit;
  /** In place of the one point, such as a whole edge of the table. */
  goal?: (box: Rect) => Goal;
}

/** A way along which the unit's whole footprint slides, once it has this front and facing. */
export interface Course {
  points: Point[];
  inches: number;
  files: number;
  facing: number;
  /** What has to be broken down first. */
  breaches: Unit[];
  /** Other units stand in the only way, so this one takes its turn behind them. */
  queues: boolean;
}

/** A corner with less room than this beside it is the joint of a wall. */
const ROOM = 2 * BERTH;

/** Narrowing the front and widening it again costs about this many inches for each file. */
const INCHES_A_FILE = 2.5;

/** The place so many inches short of another unit, or of a building. */
export function nextTo(unit: Unit, other: Unit, gap: number): Destination {
  const edge = distance(other, nearestPoint(footprint(other), unit));
  return {
    x: other.x,
    y: other.y,
    within: edge + footprint(unit).depth / 2 + gap,
    occupant: other,
  };
}

/** The way for a rectangle. It need not fit at the goal, but only come to touch it. */
function wayFor(
  board: Board,
  box: Rect,
  to: Destination,
  obstacles: readonly Obstacle[],
  limits: Limits,
) {
  const mark = to.occupant ? footprint(to.occupant) : remade(box, to.x, to.y, 0, 0);
  const met = obstacles.map((obstacle): Obstacle =>
    Object.assign(Object.create(obstacle) as Obstacle, {
      runBefore({ x, y }: Rect, direction: Point, inches: number): number {
        const placed = remade(box, x, y, box.width, box.depth);
        const run = obstacle.runBefore(placed, direction, inches);
        const arrives =
          run < inches && !to.goal && runToWithin(placed, direction, mark, 0.01) <= run;
        return arrives ? Infinity : run;
      },
    }),
  );
  const wide = inflated(box, BERTH);
  return findWay(board, wide, to.goal?.(wide) ?? pointGoal(to), met, limits);
}

export function straightTo(unit: Unit, to: Point): Course {
  const { files } = layoutOf(unit);
  const [points, inches] = [[unit, to], distance(unit, to)];
  return { points, inches, files, facing: unit.facing, breaches: [], queues: false };
}

function courseOf(
  board: Board,
  unit: Unit,
  to: Destination,
  obstacles: readonly Obstacle[],
  { box = footprint(unit), ...limits }: Limits & { box?: Rect },
): Course | undefined {
  const { points, inches } = wayFor(board, box, to, obstacles, limits);
  return points.length ? { ...straightTo(unit, to), points, inches } : undefined;
}

/** The head of a column of so many files, inside the unit's footprint. */
function headOf(unit: Unit, most: number): Rect {
  const { files, width, depth } = layoutOf(unit);
  const side = (width * Math.min(most, files)) / files;
  return rect(unit, { width: side, depth: Math.min(side, depth) });
}

/** The nearest facing that is square to the table, as most walls and bridges are. */
function squareFacing({ table }: Board, { facing }: Unit): number {
  return facing + turnBetween(0, 4 * (table.facing - facing)) / 4;
}

/** The course for the head of a column, which no larger body can better. */
function scout(
  board: Board,
  unit: Unit,
  to: Destination,
  obstacles: readonly Obstacle[],
  most: number,
) {
  const head = headOf(unit, most);
  const squared = rect({ x: head.x, y: head.y, facing: squareFacing(board, unit) }, head);
  const isAskew = Math.abs(turnBetween(head.facing, squared.facing)) > 2;
  const course =
    courseOf(board, unit, to, obstacles, { box: head, room: ROOM }) ??
    (isAskew ? courseOf(board, unit, to, obstacles, { box: squared, room: ROOM }) : undefined);
  return course && { ...course, files: Math.min(most, course.files) };
}

/** The shortest course, where a narrower front or another facing has to save more than it costs. */
function bestCourse(
  board: Board,
  unit: Unit,
  to: Destination,
  obstacles: readonly Obstacle[],
  fewest: number,
): Course | undefined {
  const least = scout(board, unit, to, obstacles, fewest);
  if (!least) return undefined;
  const { files } = layoutOf(unit);
  // The second run of a way is the one that passes the first gap.
  const through = least.points.length > 3 ? [bearing(least.points[1], least.points[2])] : [];
  const facings = [squareFacing(board, unit), ...through].filter(
    (it) => Math.abs(turnBetween(unit.facing, it)) > 2,
  );
  let [chosen, cost]: [Course | undefined, number] = [undefined, Infinity];
  for (let frontage = files; frontage >= least.files; frontage = Math.min(8, frontage - 1)) {
    for (const facing of [unit.facing, ...facings]) {
      const extra = INCHES_A_FILE * (files - frontage) + (facing === unit.facing ? 0 : 4);
      if (least.inches + extra + paceOf(board, unit) / 2 >= cost) continue;
      const shape = turnedTo(reshaped(unit, { frontage }), facing);
      if (facing !== unit.facing && roomRefusal(board, shape)) continue;
      const longest =
        Math.min(cost, least.inches + 2 * paceOf(board, unit) + INCHES_A_FILE * files) - extra;
      const course = courseOf(board, shape, to, obstacles, { room: ROOM, longest });
      if (course && course.inches + extra < cost) [chosen, cost] = [course, course.inches + extra];
    }
  }
  // A column may yet wind through where no block can slide.
  return chosen ?? least;
}

function buildingIn(board: Board, { hindrance: { other } }: Obstacle): Unit | undefined {
  const unit = other ? board.unit(other) : undefined;
  return unit && isBuilding(unit) ? unit : undefined;
}

/** The course through the weakest walls, doors or houses that would open one. */
function breachingCourse(
  board: Board,
  unit: Unit,
  to: Destination,
  obstacles: readonly Obstacle[],
  fewest: number,
): Course | undefined {
  const strengthOf = (obstacle: Obstacle): number =>
    buildingIn(board, obstacle)?.profile.hits ?? Infinity;
  const strengths = [...new Set(obstacles.map(strengthOf))].filter(Number.isFinite);
  for (const most of strengths.sort((a, b) => a - b)) {
    const firm = obstacles.filter((obstacle) => strengthOf(obstacle) > most);
    const way = scout(board, unit, to, firm, fewest);
    if (!way) continue;
    const weak = obstacles.filter((obstacle) => !firm.includes(obstacle));
    const hit = metAlong(way.points, inflated(headOf(unit, fewest), 2 * BERTH), weak);
    // One length of wall may be enough.
    for (const broken of [hit.slice(0, 1), hit]) {
      const rest = obstacles.filter((obstacle) => !broken.includes(obstacle));
      const course = bestCourse(board, unit, to, rest, fewest);
      if (course) return { ...course, breaches: broken.map((it) => buildingIn(board, it)!) };
    }
  }
  return undefined;
}

function courseOverGround(board: Board, unit: Unit, to: Destination, fixed: readonly Obstacle[]) {
  for (const fewest of layoutOf(unit).files > 1 ? [COLUMN_FILES, 1] : [1]) {
    const course =
      bestCourse(board, unit, to, fixed, fewest) ?? breachingCourse(board, unit, to, fixed, fewest);
    if (course) return course;
  }
  return undefined;
}

/** How a unit gets to a place: round what stands there, else through a gap, else through a wall. */
export function courseTo(
  board: Board,
  unit: Unit,
  to: Destination,
  heedsUnits: boolean = true,
): Course | undefined {
  const goal = [to.occupant?.id, to.occupant?.inside?.building];
  const all = obstaclesTo(
    board,
    unit,
    (other) => goal.includes(other.id) || !(heedsUnits || isBuilding(other)),
  );
  const fixed = all.filter((it) => !it.hindrance.other || buildingIn(board, it));
  const straight = straightTo(unit, to);
  const met = metAlong(straight.points, footprint(unit), all);
  if (!met.length && !to.goal) return straight;
  const isOpen = !to.goal && !met.some((it) => fixed.includes(it));
  const course = isOpen ? straight : courseOverGround(board, unit, to, fixed);
  if (!course || course.breaches.length || !heedsUnits) return course;
  if (course.files !== layoutOf(unit).files || course.facing !== unit.facing) return course;
  // Those who are further off will have moved on by the time that it gets there.
  const near = board.near(footprint(unit), paceOf(board, unit)).map(({ id }) => id);
  const crowd = all.filter((it) => fixed.includes(it) || near.includes(it.hindrance.other!));
  const round = courseOf(board, unit, to, crowd, {
    longest: course.inches + 1.5 * paceOf(board, unit),
  });
  if (round) return round;
  const [, mouth] = course.points;
  const isAhead = (other: Unit): boolean =>
    areFriends(unit, other) &&
    other.morale === "good" &&
    distance(other, mouth) <
      Math.min(distance(unit, mouth) - 0.5, footprint(other).radius + footprint(unit).radius);
  const queues =
    course.points.length > 2 && board.near(footprint(unit), course.inches).some(isAhead);
  const isHemmedIn =
    !queues && !unit.thisTurn.spent && firstLimit(board, unit, heading(bearing(unit, mouth)), 1);
  return (isHemmedIn && bestCourse(board, unit, to, crowd, COLUMN_FILES)) || { ...course, queues };
}
