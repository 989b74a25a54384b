import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { shadow } from "../rules/geometry/contact.ts";
import {
  bearing,
  distance,
  heading,
  nearestOnSegment,
  turnBetween,
  type Point,
} from "../rules/geometry/point.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { changed } from "../rules/unit/changed.ts";
import { footprint, layoutOf } from "../rules/unit/footprint.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { bestContact } from "./assault.ts";
import { best } from "./evaluation.ts";
import { blockFiles, COLUMN_FILES } from "./formations.ts";
import { DRIFTS, isCutOff, type Course, type Destination } from "./routes.ts";
import {
  after,
  face,
  halt,
  ordersOf,
  run,
  stridesFor,
  wheel,
  type March,
  type Stride,
} from "./strides.ts";

/** The longest run that is tried. */
const WRIGGLE = 5;

/** How many marches are gone on from: more among walls and water, which will not move away. */
const TRIES = { inCrowd: 2, overGround: 20 };

/** Toward a column's front, or one file less than that. */
const refile: Stride = (unit) => {
  const { files } = layoutOf(unit);
  const wanted = Math.min(files + 1, Math.max(COLUMN_FILES, files - 2));
  return { type: "reform", unit: unit.id, frontage: wanted === files ? files - 1 : wanted };
};

const SHIFTS = [
  ...DRIFTS.map((degrees) => run(degrees, WRIGGLE)),
  ...[20, -20].map(wheel),
  ...[180, 136, -136].map((degrees) => run(degrees, 1.5)),
  ...(["left", "right", "about"] as const).map(face),
  refile,
];

/** How far along a course a place is. To be off it counts against it. */
function progressOn({ points }: Course, place: Point): number {
  let [most, gone] = [-Infinity, 0];
  // A later part of it may pass close by, on the other side of a river.
  for (let leg = 1; leg < points.length && gone < WRIGGLE; leg++) {
    const on = nearestOnSegment(place, points[leg - 1], points[leg]);
    most = Math.max(most, gone + distance(points[leg - 1], on) - distance(place, on));
    gone += distance(points[leg - 1], points[leg]);
  }
  return most;
}

export function gainOn(course: Course, from: Point, to: Point): number {
  return progressOn(course, to) - progressOn(course, from);
}

function isMuchTheSame(one: Unit, other: Unit): boolean {
  const turn = Math.abs(turnBetween(one.facing, other.facing));
  return distance(one, other) < 0.4 && turn < 5 && one.frontage === other.frontage;
}

/** Adds to `found` the marches that one more shift leads to, where they end anew, and gives those. */
function branch(board: Board, from: March, shifts: readonly Stride[], found: March[]): March[] {
  const known = found.length;
  for (const shift of shifts) {
    const next = after(board, from, [shift]);
    if (next && !found.some(({ end }) => isMuchTheSame(end, next.end))) found.push(next);
  }
  return found.slice(known);
}

/**
 * For a unit that cannot slide along its course: the few shifts that get it furthest, and leave it
 * slim and square to the way. It always goes on from the best that it has found.
 */
export function wriggle(board: Board, unit: Unit, course: Course): Order[] {
  const { points } = course;
  // At the mouth of a gap, the way is the one through it.
  const leg = points.length > 3 && distance(points[0], points[1]) < 4 ? 1 : 0;
  const way = bearing(points[leg], points[leg + 1]);
  const merit = (it: Unit): number =>
    progressOn(course, it) -
    1.5 * shadow(footprint(it), heading(way + 90)) -
    footprint(it).radius / 2 -
    Math.abs(turnBetween(it.facing, way)) / 90;
  const shifts: Stride[] = [...SHIFTS, (it) => wheel(turnBetween(it.facing, way))(it)];
  const found = [halt(unit)];
  const open = new Set(found);
  for (
    let tries = TRIES[course.isOverGround ? "overGround" : "inCrowd"];
    tries && open.size;
    tries--
  ) {
    const from = best(open, ({ end, stages }) => merit(end) - stages.length, -Infinity)!;
    open.delete(from);
    for (const next of branch(board, from, shifts, found)) {
      if (moveLeft(board, next.end) > 1) open.add(next);
    }
  }
  return ordersOf(best(found, ({ end }) => merit(end) - merit(unit), 1));
}

/** What may give a column's head the room to widen. */
const NUDGES = [1, 2.5].flatMap((inches) => [
  ...[180, 40, -40].map((degrees) => run(degrees, inches)),
  ...[8 * inches, -8 * inches].map(wheel),
]);

/** A long column whose head is through a gap, and is held up there, draws its tail out by forming a block. */
export function closeUp(board: Board, unit: Unit, to: Destination): Order[] | undefined {
  const { files, ranks } = layoutOf(unit);
  if (ranks <= files + 2) return undefined;
  const formation = unit.formation === "column" ? unit.profile.training : unit.formation;
  const fronts = [0, 1, 2].map((fewer) => blockFiles(unit) - fewer).filter((it) => it > files);
  for (const nudge of [[], ...NUDGES.map((it) => [it])]) {
    const start = after(board, halt(unit), nudge);
    for (const frontage of start ? fronts : []) {
      const reform = { type: "reform", unit: unit.id, formation, frontage } as const;
      const march = after(board, start!, stridesFor([reform]));
      if (march && !isCutOff(board, march.end, to)) return ordersOf(march);
    }
  }
  return undefined;
}

/** The one shift, or failing that the two, after which a unit has the most value above `least`. */
export function shiftFor(
  board: Board,
  unit: Unit,
  value: (end: Unit) => number,
  least: number = -Infinity,
): Order[] | undefined {
  const found = [halt(unit)];
  const further = (from: March): March[] => branch(board, from, SHIFTS, found);
  const bestOf = (marches: March[]): March | undefined =>
    best(marches, ({ end }) => value(end), least);
  const single = further(found[0]);
  const march = bestOf(single) ?? bestOf(single.flatMap(further));
  return march && ordersOf(march);
}

/**
 * For a unit that stands by the enemy and cannot get at him: a shift after which a whole move
 * would take it into a melee that is worth more than `least`.
 */
export function sidestep(board: Board, unit: Unit, least: number): Order[] | undefined {
  const value = (end: Unit): number =>
    bestContact(board, changed(end, { thisTurn: unit.thisTurn }))?.value ?? -Infinity;
  return shiftFor(board, unit, value, least);
}
