import TinyQueue from "tinyqueue";
import type { Board } from "../battle/board.ts";
import { inflated, shadow, SLACK } from "../geometry/contact.ts";
import {
  along,
  compareLengths,
  directionTo,
  distance,
  dot,
  EPSILON,
  heading,
  minus,
  type Point,
} from "../geometry/point.ts";
import { corners, remade, type Rect } from "../geometry/rect.ts";
import { cornersOf, type Obstacle } from "./obstacles.ts";
import { isOnTable } from "./room.ts";
import { countWork } from "../work.ts";

/** Inches that a unit on the march keeps from a corner. */
export const BERTH = 0.12;

/** Where a way may end. All places are those of the rectangle's centre. */
export interface Goal {
  /** The place in the goal that is nearest to a point. */
  nearest(from: Point): Point;
  /** Where a straight run first comes into the goal, if it does so before its end. */
  entry?(from: Point, to: Point): Point | undefined;
}

export interface Way {
  /** From the start, by each turning, to the goal. Empty if there is no way. */
  points: Point[];
  /** Infinite if there is no way. */
  inches: number;
  /** What the ways that were tried ran into, in order. The first bars the straight way. */
  obstacles: Obstacle[];
  /** If there is no way: what barred the last one that was tried. */
  closedBy?: Obstacle;
}

/** Any place at which `box` touches the table's edge that lies toward `facing`. */
export function edgeGoal({ table }: Board, box: Rect, facing: number): Goal {
  const outward = heading(facing);
  const line = shadow(table, outward) - shadow(box, outward);
  const gap = (point: Point): number => line - dot(minus(point, table), outward);
  return {
    nearest: (from) => along(from, outward, Math.max(0, gap(from))),
    entry(from, to) {
      const [before, after] = [Math.max(0, gap(from)), gap(to)];
      return after < -EPSILON ? along(from, minus(to, from), before / (before - after)) : undefined;
    },
  };
}

/** A place where a corner of the rectangle rounds a corner of an obstacle. */
interface Turning extends Point {
  /** The directions of the four sides that meet there. A shortest way has all on one hand. */
  sides: Point[];
  /** Whether it has the room that the search asks for, once that has been looked at. */
  isOpen: boolean | undefined;
  /** Whether the present search has its shortest way. */
  isReached: boolean;
}

function grazes({ sides }: Turning, direction: Point): boolean {
  let left = false;
  let right = false;
  for (const side of sides) {
    const across = direction.x * side.y - direction.y * side.x;
    left ||= across > EPSILON;
    right ||= across < -EPSILON;
  }
  return !(left && right);
}

function turningsRound(obstacle: Obstacle, box: Rect): Turning[] {
  // A rectangle is its own mirror image, so its corners lead from the obstacle to its centre.
  const own = inflated(remade(box, 0, 0, box.width, box.depth), obstacle.clearance);
  const offsets = cornersOf(corners(own));
  const turnings: Turning[] = [];
  for (const corner of obstacle.corners) {
    for (const offset of offsets) {
      const sides = [corner.sides[0], corner.sides[1], offset.sides[0], offset.sides[1]];
      const x = corner.x + offset.x;
      const y = corner.y + offset.y;
      const turning = { x, y, sides, isOpen: undefined, isReached: false };
      if (sides.some((side) => grazes(turning, side))) turnings.push(turning);
    }
  }
  return turnings;
}

function boxAt(box: Rect, { x, y }: Point): Rect {
  return remade(box, x, y, box.width, box.depth);
}

/** For a straight run: how far along it an obstacle is met, or Infinity if the run is clear. */
function meeting(box: Rect, from: Point, to: Point): (obstacle: Obstacle) => number {
  const start = boxAt(box, from);
  const direction = directionTo(from, to);
  const inches = distance(from, to);
  return (obstacle) => {
    const run = obstacle.runBefore(start, direction, inches);
    return run < inches - 2 * SLACK ? run : Infinity;
  };
}

/** The obstacles that a way runs into, in order. */
export function metAlong(
  points: readonly Point[],
  box: Rect,
  obstacles: readonly Obstacle[],
): Obstacle[] {
  const met = points.slice(1).flatMap((to, leg) => {
    const runTo = meeting(box, points[leg], to);
    return obstacles
      .filter((obstacle) => runTo(obstacle) < Infinity)
      .sort((a, b) => compareLengths(runTo(a), runTo(b)));
  });
  return [...new Set(met)];
}

/** What a search may leave out. */
export interface Limits {
  /** Corners that cannot be rounded by so many inches, such as the joints of a wall. */
  room?: number;
  /** Ways of more inches than this. */
  longest?: number;
}

/** A straight run that the search may make. */
interface Hop {
  before?: Hop;
  to: Point;
  /** Unset for a run that ends in the goal. */
  turning?: Turning;
  inches: number;
  /** The least that a way by it can be, in whole steps, so that rounding breaks no tie. */
  bound: number;
  serial: number;
}

/** A*, over the straight runs between turnings. A run is checked only when its turn comes. */
function shortestWay(
  board: Board,
  box: Rect,
  goal: Goal,
  obstacles: readonly Obstacle[],
  turnings: readonly Turning[],
  isOpen: (turning: Turning) => boolean,
  longest: number,
): Hop | undefined {
  const queue = new TinyQueue<Hop>([], (a, b) => a.bound - b.bound || a.serial - b.serial);
  for (const turning of turnings) turning.isReached = false;
  let serial = 0;
  const offer = (before: Hop, to: Point, turning?: Turning): void => {
    const inches = before.inches + distance(before.to, to);
    const bound = Math.round((inches + distance(to, goal.nearest(to))) / SLACK);
    if (bound * SLACK <= longest)
      queue.push({ before, to, turning, inches, bound, serial: serial++ });
  };
  const goOnFrom = (hop: Hop): void => {
    offer(hop, goal.nearest(hop.to));
    countWork("turning", turnings.length);
    for (const next of turnings) {
      if (next.isOpen === false || next.isReached) continue;
      const direction = directionTo(hop.to, next);
      if (hop.turning && !(grazes(hop.turning, direction) && grazes(next, direction))) continue;
      const entry = goal.entry?.(hop.to, next);
      if (goal.entry && !isOnTable(board, boxAt(box, entry ?? next))) continue;
      offer(hop, entry ?? next, entry ? undefined : next);
    }
  };

  goOnFrom({ to: box, inches: 0, bound: 0, serial });
  for (let hop = queue.pop(); hop; hop = queue.pop()) {
    if (hop.turning && (hop.turning.isReached || !isOpen(hop.turning))) continue;
    const runTo = meeting(box, hop.before!.to, hop.to);
    if (obstacles.some((obstacle) => runTo(obstacle) < Infinity)) continue;
    if (!hop.turning) return hop;
    hop.turning.isReached = true;
    goOnFrom(hop);
  }
  return undefined;
}

/**
 * The shortest way, in inches, by which a rectangle can slide to a goal without turning, on the
 * table and round the obstacles. The search takes in an obstacle only once a way has run into it,
 * so those that are nowhere near cost next to nothing.
 */
export function findWay(
  board: Board,
  box: Rect,
  goal: Goal,
  all: readonly Obstacle[],
  { room = 0, longest = Infinity }: Limits = {},
): Way {
  /** Those that stand against a corner, as the next length of a wall does. */
  const adjoining = new Set<Obstacle>();
  const isOpen = (turning: Turning): boolean =>
    (turning.isOpen ??=
      !room ||
      turning.sides.every((side) => {
        if (!grazes(turning, side)) return true;
        const next = all.find((it) => it.runBefore(boxAt(box, turning), side, room) < room);
        if (next) adjoining.add(next);
        return !next;
      }));
  // A run toward a turning that is too far, or off the table, may yet enter a wide goal on its way.
  const isOfUse = (turning: Turning): boolean =>
    !!goal.entry ||
    (distance(box, turning) + distance(turning, goal.nearest(turning)) <= longest + SLACK &&
      isOnTable(board, boxAt(box, turning)));
  const obstacles: Obstacle[] = [];
  const turnings: Turning[] = [];
  let closedBy: Obstacle | undefined;
  const takeIn = (met: readonly Obstacle[]): void => {
    obstacles.push(...met);
    turnings.push(...met.flatMap((obstacle) => turningsRound(obstacle, box)).filter(isOfUse));
  };
  for (;;) {
    const last = shortestWay(board, box, goal, obstacles, turnings, isOpen, longest);
    if (!last) {
      // The way may be round the far end of a wall, which no run has come near.
      const known = turnings.length;
      for (const next of adjoining) if (!obstacles.includes(next)) takeIn([next]);
      if (turnings.length > known) continue;
      return { points: [], inches: Infinity, obstacles, closedBy };
    }
    const points: Point[] = [];
    for (let hop: Hop | undefined = last; hop; hop = hop.before) {
      points.unshift({ x: hop.to.x, y: hop.to.y });
    }
    const others = all.filter((obstacle) => !obstacles.includes(obstacle));
    const met = metAlong(points, box, others);
    if (!met.length) return { points, inches: last.inches, obstacles };
    // One more stretch of the same river is no news.
    const told = obstacles.map(({ hindrance }) => JSON.stringify(hindrance));
    closedBy = met.find(({ hindrance }) => !told.includes(JSON.stringify(hindrance))) ?? closedBy;
    takeIn(met);
  }
}

export function pointGoal({ x, y }: Point): Goal {
  return { nearest: () => ({ x, y }) };
}
