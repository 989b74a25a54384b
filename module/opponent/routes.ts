import type { Board } from "../rules/battle/board.ts";
import { isEngaged, touching } from "../rules/combat/engagement.ts";
import { inflated, runToWithin } from "../rules/geometry/contact.ts";
import {
  along,
  bearing,
  distance,
  heading,
  turnBetween,
  type Point,
} from "../rules/geometry/point.ts";
import { nearestPoint, rect, remade, type Rect } from "../rules/geometry/rect.ts";
import { moveLeft, paceOf } from "../rules/movement/allowance.ts";
import { turnedTo } from "../rules/movement/leg.ts";
import { obstaclesTo, type Obstacle } from "../rules/movement/obstacles.ts";
import { firstLimit, roomRefusal } from "../rules/movement/room.ts";
import { isNimble } from "../rules/movement/straight.ts";
import {
  BERTH,
  findWay,
  metAlong,
  pointGoal,
  type Goal,
  type Limits,
} from "../rules/movement/way.ts";
import { footprint, layoutOf, reshaped } from "../rules/unit/footprint.ts";
import { hitsLeft, isBuilding, type Unit } from "../rules/unit/unit.ts";
import { best } from "./evaluation.ts";
import { COLUMN_FILES, isStrungOut } from "./formations.ts";
import { gaugeOf, lineOfGap } from "./gaps.ts";
import { enemiesOf } from "./player.ts";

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
  /** Terrain or a building bars the straight way. */
  isOverGround: boolean;
}

/** A corner with less room than this beside it is the joint of a wall. */
const ROOM = 2 * BERTH;

/** Narrowing the front and widening it again costs about this many inches for each file. */
const INCHES_A_FILE = 4;

/** The fronts that are tried for a gap, between the unit's own and a column's. */
const NARROW_FRONTS = [8, 6, 5, 4, 2];

/** Degrees off its facing at which a unit tries to get past others. */
export const DRIFTS = [0, 22, -22, 44, -44];

/** A unit does not go round others if it can make this share of its march before it meets them. */
const FAIR_RUN = 0.6;

/** A way is roundabout if it is so many inches longer than the straight one. */
const DETOUR = 10;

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

/** An obstacle as a rectangle of one size meets it, and not at all once that touches a mark. */
class Passed implements Obstacle {
  readonly hindrance: Obstacle["hindrance"];

  constructor(
    readonly obstacle: Obstacle,
    readonly box: Rect,
    readonly mark?: Rect,
  ) {
    this.hindrance = obstacle.hindrance;
  }

  get corners(): Obstacle["corners"] {
    return this.obstacle.corners;
  }

  get clearance(): number {
    return this.obstacle.clearance;
  }

  runBefore({ x, y }: Rect, direction: Point, inches: number): number {
    const { box, mark } = this;
    const placed = remade(box, x, y, box.width, box.depth);
    const run = this.obstacle.runBefore(placed, direction, inches);
    const arrives = run < inches && mark && runToWithin(placed, direction, mark, 0.01) <= run;
    return arrives ? Infinity : run;
  }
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
  const met = obstacles.map(
    (obstacle): Obstacle => new Passed(obstacle, box, to.goal ? undefined : mark),
  );
  const wide = inflated(box, BERTH);
  return findWay(board, wide, to.goal?.(wide) ?? pointGoal(to), met, limits);
}

export function straightTo(unit: Unit, to: Point): Course {
  const { files } = layoutOf(unit);
  const [points, inches] = [[unit, to], distance(unit, to)];
  return {
    points,
    inches,
    files,
    facing: unit.facing,
    breaches: [],
    isOverGround: false,
  };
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
function headOf(unit: Unit, most: number, facing: number = unit.facing): Rect {
  const { files, width, depth } = layoutOf(unit);
  const side = (width * Math.min(most, files)) / files;
  return rect({ x: unit.x, y: unit.y, facing }, { width: side, depth: Math.min(side, depth) });
}

/** The facing nearest to a unit's own that is square to a line. */
function squareTo(line: number, { facing }: Unit): number {
  return facing + turnBetween(0, 4 * (line - facing)) / 4;
}

/** The course for the head of a column, which no larger body can better. It faces along the gap. */
function scout(
  board: Board,
  unit: Unit,
  to: Destination,
  obstacles: readonly Obstacle[],
  most: number,
): Course | undefined {
  const courseFor = (files: number, facing: number): Course | undefined =>
    courseOf(board, unit, to, obstacles, { box: headOf(unit, files, facing), room: ROOM });
  // Most walls and bridges are square to the table.
  let facing = squareTo(board.table.facing, unit);
  const isAskew = Math.abs(turnBetween(unit.facing, facing)) > 2;
  let course = courseFor(most, unit.facing) ?? (isAskew ? courseFor(most, facing) : undefined);
  const way = course ?? (most > 1 ? courseFor(1, unit.facing) : undefined);
  const line = squareTo((way && lineOfGap(way.points, obstacles)) ?? facing, unit);
  if (Math.abs(turnBetween(facing, line)) > 4) {
    facing = line;
    course ??= courseFor(most, facing);
  }
  return course && { ...course, files: Math.min(most, course.files), facing };
}

/** The shortest course, where a narrower front or another facing has to save more than it costs. */
function bestCourse(
  board: Board,
  unit: Unit,
  to: Destination,
  obstacles: readonly Obstacle[],
  fewest: number,
): Course | undefined {
  const pace = paceOf(board, unit);
  const least = scout(board, unit, to, obstacles, fewest);
  if (!least) return undefined;
  const { files } = layoutOf(unit);
  // The second run of a way is the one that passes the first gap.
  const through = least.points.length > 3 ? [bearing(least.points[1], least.points[2])] : [];
  const facings = [least.facing, ...through].filter(
    (it) => Math.abs(turnBetween(unit.facing, it)) > 2,
  );
  const passes = gaugeOf(headOf(unit, fewest, least.facing), least.points, obstacles);
  const narrower = NARROW_FRONTS.filter((it) => it > least.files && it < files);
  let [chosen, cost]: [Course | undefined, number] = [undefined, Infinity];
  for (const frontage of new Set([files, ...narrower, least.files])) {
    for (const facing of [unit.facing, ...facings]) {
      const extra = INCHES_A_FILE * (files - frontage) + (facing === unit.facing ? 0 : 4);
      if (least.inches + extra + pace / 2 >= cost) continue;
      const shape = turnedTo(reshaped(unit, { frontage }), facing);
      // A search that fails is dear. One that is too wide for the gap only looks for a way nearby.
      const isSlim = passes(footprint(shape));
      if (extra && (!isSlim || (facing !== unit.facing && roomRefusal(board, shape)))) continue;
      const longest = Math.min(cost - extra, least.inches + (isSlim ? 2 : 1 / 2) * pace);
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
    const solid = obstacles.filter((obstacle) => strengthOf(obstacle) > most);
    const way = scout(board, unit, to, solid, fewest);
    if (!way) continue;
    const weak = obstacles.filter((obstacle) => !solid.includes(obstacle));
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

/** The course through a wall that the unit stands at, and that is half broken already. */
function begunCourse(
  board: Board,
  unit: Unit,
  to: Destination,
  fixed: readonly Obstacle[],
): Course | undefined {
  const wall = touching(board, unit).find(
    (it) => isBuilding(it) && it.wounds && it.side !== unit.side,
  );
  const rest = fixed.filter((it) => it.hindrance.other !== wall?.id);
  const course = wall && bestCourse(board, unit, to, rest, COLUMN_FILES);
  const gap = fixed.filter((it) => !rest.includes(it));
  const isThrough = course && metAlong(course.points, headOf(unit, COLUMN_FILES), gap).length;
  return isThrough ? { ...course, breaches: [wall] } : undefined;
}

function courseOverGround(
  board: Board,
  unit: Unit,
  to: Destination,
  fixed: readonly Obstacle[],
): Course | undefined {
  const begun = begunCourse(board, unit, to, fixed);
  // The less that is left of the wall, the less of a detour another gap is worth.
  const turns = begun ? Math.min(1, (hitsLeft(begun.breaches[0]) - 2) / 8) : 0;
  for (const fewest of layoutOf(unit).files > 1 ? [COLUMN_FILES, 1] : [1]) {
    const open = bestCourse(board, unit, to, fixed, fewest);
    const isQuicker = open && (!begun || open.inches < begun.inches + turns * paceOf(board, unit));
    const course = isQuicker ? open : (begun ?? breachingCourse(board, unit, to, fixed, fewest));
    if (course) return { ...course, isOverGround: true };
  }
  return undefined;
}

/** Whether anything is met on the straight run that ends so many inches short of a place. */
function bars(obstacles: readonly Obstacle[], unit: Unit, to: Point, short: number): boolean {
  const [box, direction] = [footprint(unit), heading(bearing(unit, to))];
  const inches = distance(unit, to) - short;
  return obstacles.some((it) => it.runBefore(box, direction, inches) < inches - 0.01);
}

/** A drift past whoever is in the way, if one brings the unit a good deal nearer. */
function driftToward(board: Board, unit: Unit, to: Destination): Course | undefined {
  const inches = Math.min(moveLeft(board, unit), distance(unit, to) - to.within);
  if (!firstLimit(board, unit, heading(bearing(unit, to)), FAIR_RUN * inches)) return undefined;
  const axis = isNimble(unit) ? bearing(unit, to) : unit.facing;
  const ends = DRIFTS.map((degrees) => {
    const direction = heading(axis + degrees);
    return along(unit, direction, firstLimit(board, unit, direction, inches)?.inches ?? inches);
  });
  const end = best(ends, (it) => distance(unit, to) - distance(it, to), inches / 3);
  return (
    end && {
      ...straightTo(unit, to),
      points: [unit, end, to],
      inches: distance(unit, end) + distance(end, to),
    }
  );
}

/** Where others fill the gap on its course, a unit may seek another gap. */
function crowdedCourse(
  board: Board,
  unit: Unit,
  to: Destination,
  course: Course,
  { crowd, met, longest }: { crowd: readonly Obstacle[]; met: Obstacle[]; longest: number },
): Course {
  const isAtHand = !isStrungOut(unit) && course.inches - to.within < paceOf(board, unit);
  if (unit.thisTurn.spent || isAtHand) return course;
  // Only a fight is worth a long way round: any other jam will have cleared, and draw it back.
  const isPlugged = met.some(
    ({ hindrance: { other } }) => other && isEngaged(board, board.unit(other)),
  );
  const isHemmedIn = firstLimit(board, unit, heading(bearing(unit, course.points[1])), 1);
  const detour = (isPlugged || isHemmedIn) && bestCourse(board, unit, to, crowd, COLUMN_FILES);
  return detour && (isPlugged || detour.inches < longest)
    ? { ...detour, isOverGround: true }
    : course;
}

function barsWay(fixed: readonly Obstacle[], unit: Unit, to: Destination): boolean {
  return bars(fixed, unit, to, to.occupant ? nextTo(unit, to.occupant, 0).within : 0);
}

function standsThere({ occupant }: Destination, { id }: Unit): boolean {
  return id === occupant?.id || id === occupant?.inside?.building;
}

/** Whether terrain or a building bars a unit's straight way to a place. */
export function isCutOff(board: Board, unit: Unit, to: Destination): boolean {
  const passes = (other: Unit): boolean => !isBuilding(other) || standsThere(to, other);
  return barsWay(obstaclesTo(board, unit, passes), unit, to);
}

/** How a unit gets to a place: round what stands there, else through a gap, else through a wall. */
export function courseTo(
  board: Board,
  unit: Unit,
  to: Destination,
  heedsUnits: boolean = true,
): Course | undefined {
  const near = heedsUnits ? board.near(footprint(unit), moveLeft(board, unit)) : [];
  // Those who are further off will have moved on by the time that it gets there, unless they fight.
  const stays = (other: Unit): boolean =>
    isBuilding(other) || near.includes(other) || (heedsUnits && isEngaged(board, other));
  const crowd = obstaclesTo(board, unit, (other) => standsThere(to, other) || !stays(other));
  const fixed = crowd.filter((it) => !it.hindrance.other || buildingIn(board, it));
  const straight = straightTo(unit, to);
  const isOpen = !to.goal && !barsWay(fixed, unit, to);
  const run = FAIR_RUN * Math.min(moveLeft(board, unit), straight.inches - to.within);
  if (isOpen && !bars(crowd, unit, to, straight.inches - run)) return straight;
  const course = isOpen ? straight : courseOverGround(board, unit, to, fixed);
  if (!course || course.breaches.length || !heedsUnits) return course;
  if (course.files !== layoutOf(unit).files || course.facing !== unit.facing) return course;
  if (isOpen) {
    const drift = driftToward(board, unit, to);
    if (drift) return drift;
  }
  const met = isOpen ? [] : metAlong(course.points, footprint(unit), crowd);
  if (!isOpen && !met.length) return course;
  const longest = course.inches + (isOpen ? 1 : 1.5) * paceOf(board, unit);
  const round = courseOf(board, unit, to, crowd, { longest });
  if (round || isOpen) return { ...(round ?? course), isOverGround: !isOpen };
  return crowdedCourse(board, unit, to, course, { crowd, met, longest });
}

/** Over the ground, to the nearest of them. */
export function courseToEnemy(board: Board, unit: Unit): Course | undefined {
  const [enemy] = enemiesOf(board, unit);
  return enemy && courseTo(board, unit, nextTo(unit, enemy, 0), false);
}

export function isRoundabout(unit: Unit, { points, inches }: Course): boolean {
  return inches - distance(unit, points.at(-1)!) > DETOUR;
}
