import type { Board } from "../rules/battle/board.ts";
import type { Manoeuvre, Order } from "../rules/battle/orders.ts";
import {
  along,
  bearing,
  distance,
  heading,
  turnBetween,
  type Point,
} from "../rules/geometry/point.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { isNimble } from "../rules/movement/straight.ts";
import { footprint, layoutOf } from "../rules/unit/footprint.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { endOf, moveTo, planFor } from "./assault.ts";
import { COLUMN_FILES, narrowTo } from "./formations.ts";
import type { Proposals } from "./player.ts";
import { courseTo, straightTo, type Course, type Destination } from "./routes.ts";

/** Some orders, and the unit as they would leave it. */
interface March {
  orders: Order[];
  end: Unit;
}

/** Gives the next order of a march, for the unit as it then is. */
type Stride = (unit: Unit) => Manoeuvre;

/** A gain of fewer inches is not worth an order. */
const LEAST_GAIN = 0.3;

/** move.allowance: a little less than the most that a unit can drift. */
const DRIFT = 44.9;

/** Inches short of an enemy in its path at which a march ends. */
const SHY = 1;

function after(board: Board, march: March, strides: readonly Stride[]): March | undefined {
  let { end } = march;
  const orders = [...march.orders];
  for (const stride of strides) {
    let order = stride(end);
    let plan = planFor(board, end, order);
    if (plan.contact && order.type === "move") {
      const inches = distance(end, plan.end) - SHY;
      if (inches < LEAST_GAIN) return undefined;
      order = { ...order, to: along(end, heading(bearing(end, order.to)), inches) };
      plan = planFor(board, end, order);
    }
    if (plan.refusal || plan.contact) return undefined;
    end = endOf(plan);
    orders.push(order);
  }
  return { orders, end };
}

function wheel(degrees: number): Stride {
  return ({ id }) => ({ type: "wheel", unit: id, degrees, upTo: true });
}

function face(turn: "left" | "right" | "about"): Stride {
  return ({ id }) => ({ type: "face", unit: id, turn });
}

/** Whether a quarter turn leaves the unit on much the same ground, as it does not on long bases. */
function facesInPlace({ profile: { base } }: Unit): boolean {
  return base.depth < 1.3 * base.width;
}

/**
 * The ways to make one run of a course. To drift, or to face a flank and file along, keeps the
 * footprint for which the course was found; a wheel does not, so it comes first only in the open.
 */
function waysTo(unit: Unit, point: Point, isLast: boolean, forced: boolean): Stride[][] {
  const go: Stride = (it) => ({ ...moveTo(it, point), ...(forced && { forced }) });
  const off = turnBetween(unit.facing, bearing(unit, point));
  if (isNimble(unit) || Math.abs(off) <= DRIFT) return [[go]];
  const turn = face(Math.abs(off) > 180 - DRIFT ? "about" : off < 0 ? "left" : "right");
  const ways = [[go], [wheel(off), go]];
  if (!facesInPlace(unit)) return [...ways, ...(Math.abs(off) > 180 - DRIFT ? [[turn, go]] : [])];
  return isLast ? [...ways, [turn, go]] : [[turn, go], ...ways];
}

/** The orders that take a unit along a course for one move, and into no melee. */
function follow(
  board: Board,
  unit: Unit,
  course: Course,
  within: number,
  forced: boolean,
): Order[] {
  let march: March = { orders: [], end: unit };
  const points = course.points.slice(1);
  for (const [index, corner] of points.entries()) {
    const { end } = march;
    const isLast = index === points.length - 1;
    const short = isLast ? within : course.queues ? 2 * footprint(unit).radius : 0;
    const inches = distance(end, corner) - short;
    if (inches < (short ? LEAST_GAIN : 0.02)) {
      if (short) break;
      continue;
    }
    const point = along(end, heading(bearing(end, corner)), inches);
    let [next, left] = [march, inches - Math.min(LEAST_GAIN, inches / 2)];
    for (const strides of waysTo(end, point, isLast, forced && !march.orders.length)) {
      const tried = after(board, march, strides);
      const rest = tried ? distance(tried.end, point) : Infinity;
      // A later way has to be clearly better, as it leaves the unit askew.
      if (rest < left - (next === march ? 0 : 2)) [next, left] = [tried!, rest];
      if (left < 2 && next !== march) break;
    }
    if (next === march && !march.orders.length) next = turnToward(board, march, point) ?? march;
    march = next;
    if (distance(march.end, corner) > 0.05 || moveLeft(board, march.end) < LEAST_GAIN) break;
  }
  return march.orders;
}

/** A unit that is too slow to turn and march in one move makes the turn alone. */
function turnToward(board: Board, march: March, point: Point): March | undefined {
  const { end } = march;
  const off = turnBetween(end.facing, bearing(end, point));
  if (end.thisTurn.spent || isNimble(end) || Math.abs(off) <= DRIFT) return undefined;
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
  forced: boolean = false,
): Proposals {
  if (distance(unit, to) - to.within < 0.5 && !to.occupant) return;
  const { files } = layoutOf(unit);
  // With no way at all, it can at least come within range.
  const course = courseTo(board, unit, to) ?? straightTo(unit, to);
  yield* narrowTo(unit, course.files);
  const askew = turnBetween(unit.facing, course.facing);
  // One that wheels at each corner squares up only as it comes to the gap.
  const isDue = facesInPlace(unit) || distance(unit, course.points[1]) < 3 * footprint(unit).radius;
  yield !!askew && isDue && !unit.thisTurn.spent && wheel(askew)(unit);
  const { points, breaches } = course;
  yield follow(board, unit, course, breaches.length ? 0 : to.within, forced);
  // The last fraction of an inch, up to the wall.
  yield breaches.length > 0 && moveTo(unit, along(unit, heading(unit.facing), 1));
  if (unit.thisTurn.spent || points.length < 3 || breaches.length || course.queues) return;
  yield* narrowTo(unit, Math.max(COLUMN_FILES, files - 2));
  yield { type: "marchRear", unit: unit.id, inches: 1.5, upTo: true };
}
