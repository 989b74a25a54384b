import type { Board } from "../rules/battle/board.ts";
import { inflated, overlap } from "../rules/geometry/contact.ts";
import { along, directionTo, distance } from "../rules/geometry/point.ts";
import { paceOf } from "../rules/movement/allowance.ts";
import { placedAt } from "../rules/movement/leg.ts";
import { inNearestRoom, obstaclesNear } from "../rules/movement/room.ts";
import { isInZone } from "../rules/turn/deployment-zone.ts";
import { footprint } from "../rules/unit/footprint.ts";
import type { Unit } from "../rules/unit/unit.ts";
import type { BattleLine } from "./battle-line.ts";
import { isShooter } from "./deployment.ts";
import { isUnwieldyOn } from "./formations.ts";
import { courseToEnemy, isRoundabout, type Course } from "./routes.ts";

/** Inches that a unit keeps clear round itself, to turn in. */
const ELBOW_ROOM = 1;

/** The inches by which an inch of each puts a unit back: the large stop a gap up, and the swift can catch up. */
const LATER = { byBulk: 5, byPace: 2 };

/** The unit at the last place on its course that is still in its zone. */
function atZonesEdge(board: Board, unit: Unit, { points }: Course): Unit {
  let last = unit;
  for (const [at, corner] of points.slice(1).entries()) {
    const from = points[at];
    for (let inches = 0; inches < distance(from, corner); inches++) {
      const placed = placedAt(unit, along(from, directionTo(from, corner), inches), unit.facing);
      if (!isInZone(board, placed)) return last;
      last = placed;
    }
  }
  return last;
}

function hasElbowRoom(board: Board, unit: Unit): boolean {
  const box = inflated(footprint(unit), ELBOW_ROOM);
  return !obstaclesNear(board, unit, ELBOW_ROOM).some((other) => overlap(box, footprint(other)));
}

/**
 * The places of an army that has a long way round to the enemy, or nothing for any other army. Its
 * troops gather as far along that way as they may, all but the unwieldy and those who shoot.
 */
export function mustered(board: Board, line: BattleLine): BattleLine | undefined {
  const travellers = line.flatMap((unit) => {
    const course = !isShooter(board, unit) && courseToEnemy(board, unit);
    return course && course.isOverGround ? [{ unit, course }] : [];
  });
  const far = travellers.filter(({ unit, course }) => isRoundabout(unit, course));
  if (!far.length) return undefined;
  const fork = board.fork();
  const suits = (place: Unit): boolean => isInZone(board, place) && hasElbowRoom(fork, place);
  const rank = ({ unit, course }: (typeof travellers)[number]): number =>
    course.inches + LATER.byBulk * footprint(unit).radius + LATER.byPace * paceOf(board, unit);
  for (const { unit, course } of travellers.sort((a, b) => rank(a) - rank(b))) {
    if (isUnwieldyOn(unit, course.files)) continue;
    const head = atZonesEdge(board, unit, course);
    fork.put(inNearestRoom(fork, head, distance(unit, head), suits) ?? unit);
  }
  return line.map(({ id }) => fork.unit(id));
}
