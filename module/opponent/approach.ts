import type { Board } from "../rules/battle/board.ts";
import { planManoeuvre, type Order } from "../rules/battle/orders.ts";
import {
  along,
  bearing,
  distance,
  heading,
  turnBetween,
  type Point,
} from "../rules/geometry/point.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { movedBy } from "../rules/movement/leg.ts";
import { firstLimit } from "../rules/movement/room.ts";
import { isNimble } from "../rules/movement/straight.ts";
import { layoutOf } from "../rules/unit/footprint.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { moveTo } from "./assault.ts";
import { best } from "./evaluation.ts";
import type { Proposals } from "./player.ts";

/** How far to either side a unit looks for a lane, and how long a lane must be. */
const LANE_SEARCH = 14;
const LANE_LENGTH = 6;

/** How far along a flank the unit must go before the way toward the goal is open. */
function laneOffset(board: Board, unit: Unit, side: Point, goal: Point): number {
  const room = firstLimit(board, unit, side, LANE_SEARCH)?.inches ?? LANE_SEARCH;
  const course = heading(bearing(unit, goal));
  for (let inches = 1; inches <= room; inches++) {
    if (!firstLimit(board, movedBy(unit, side, inches), course, LANE_LENGTH)) return inches;
  }
  return Infinity;
}

/** A unit that is stuck behind something faces to a flank, files past, and faces front again. */
function sidestep(board: Board, unit: Unit, goal: Point): Order[] | false {
  const ways = (["left", "right"] as const).map((turn) => {
    const side = heading(unit.facing + (turn === "left" ? -90 : 90));
    return { turn, side, inches: laneOffset(board, unit, side, goal) };
  });
  const way = best(ways, ({ inches }) => 1 / inches);
  if (!way) return false;
  const face: Order = { type: "face", unit: unit.id, turn: way.turn };
  const inches = Math.min(way.inches, moveLeft(board, unit) - 2 * planManoeuvre(board, face).cost);
  const back: Order = { ...face, turn: way.turn === "left" ? "right" : "left" };
  return inches >= 1 && [face, moveTo(unit, along(unit, way.side, inches)), back];
}

/** Toward a place, by the straightest way that is open, and into no melee. */
export function* approach(board: Board, unit: Unit, goal: Point, stopShort: number = 0): Proposals {
  const inches = distance(unit, goal) - stopShort;
  if (inches < 0.5) return;
  const course = bearing(unit, goal);
  const off = turnBetween(unit.facing, course);
  if (!isNimble(unit) && Math.abs(off) > 120) yield { type: "face", unit: unit.id, turn: "about" };
  const worthwhile = Math.min(inches, moveLeft(board, unit)) / 4;
  for (const swerve of [0, 40, -40, 80, -80]) {
    const order = moveTo(unit, along(unit, heading(course + swerve), inches));
    const { refusal, contact, end } = planManoeuvre(board, order);
    const gained = distance(unit, goal) - distance(end, goal) + Math.abs(swerve) / 40;
    if (!refusal && !contact && gained > worthwhile && distance(unit, end) > worthwhile) {
      yield order;
    }
  }
  if (isNimble(unit) || inches < 4) return;

  // Hemmed in: file past, or turn toward the goal, or narrow the front to get through.
  if (Math.abs(off) <= 60) yield sidestep(board, unit, goal);
  else yield { type: "face", unit: unit.id, turn: off < 0 ? "left" : "right" };
  const { files } = layoutOf(unit);
  yield files > 4 && { type: "reform", unit: unit.id, frontage: Math.max(4, files - 3) };
}
