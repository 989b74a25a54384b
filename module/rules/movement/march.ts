import type { Board } from "../battle/board.ts";
import { hardRefusal, refusal } from "../battle/play.ts";
import {
  bearing,
  distance,
  EPSILON,
  turnBetween,
  along,
  dot,
  heading,
  minus,
  normalFacing,
  type Point,
} from "../geometry/point.ts";
import { changed } from "../unit/changed.ts";
import { checksMorale, isAloft, type Unit } from "../unit/unit.ts";
import type { Refusal } from "../battle/events.ts";
import { enemyTooClose, tooClose } from "./contact-rules.ts";
import { STRIDE } from "./leg.ts";
import { Route } from "./route.ts";
import { goStraight, isNimble } from "./straight.ts";
import { pivotOf, turnForFree, wheel } from "./wheel.ts";

/** move.allowance: the most that a unit can drift without turning. */
const DRIFT = 45;

export function rearRefusal(unit: Unit): Refusal | undefined {
  const { maztican, training, kind } = unit.profile;
  const levy = maztican && training === "irregular" && kind === "unit";
  return levy ? refusal("formation.irregulars", "noRearMarch", unit) : undefined;
}

export function* forcedMarchObjections(board: Board, unit: Unit): Iterable<Refusal> {
  if (!checksMorale(unit) || isAloft(unit)) yield hardRefusal("move.forced", "cannotForce", unit);
  if (unit.morale !== "good") yield refusal("move.forced", "needsGoodOrder", unit);
  if (unit.thisStep.attacked) yield refusal("missile.rate", "shotThisStep", unit);
  const enemy = enemyTooClose(board, unit);
  if (enemy) yield refusal("move.forced", "keepAway", unit, { other: enemy.id });
}

function forcedMarching(unit: Unit): Unit {
  return changed(unit, { thisTurn: { ...unit.thisTurn, forcedMarch: true, keepsAway: true } });
}

/** formation.column: a column wheels for free where it can keep its distance, and else pays. */
function withColumnWheel(start: () => Route, plan: (route: Route, free: boolean) => void): Route {
  const paying = start();
  const { board, start: unit } = paying;
  plan(paying, false);
  const wheels = paying.legs.some((leg) => leg.wheel);
  if (unit.formation !== "column" || !wheels || enemyTooClose(board, unit)) return paying;
  if (enemyTooClose(board, paying.end) && !paying.plan().refusal) return paying;
  const free = start();
  free.keepsAway = true;
  plan(free, true);
  return free;
}

/** The least wheel after which a point lies within `drift` of straight ahead. */
export function wheelToward(unit: Unit, point: Point, drift: number): number | undefined {
  const off = turnBetween(unit.facing, bearing(unit, point));
  if (Math.abs(off) <= drift + EPSILON) return 0;
  const hand = Math.sign(off);
  const pivot = pivotOf(unit, hand);
  // As the unit sees it, the point circles the pivot, until it meets the edge of that arc.
  const edge = heading(unit.facing + hand * drift);
  const abreast = dot(minus(pivot, unit), edge);
  const half = Math.sqrt(abreast ** 2 - distance(unit, pivot) ** 2 + distance(point, pivot) ** 2);
  let least = Infinity;
  for (const inches of [abreast - half, abreast + half]) {
    if (!(inches > 0)) continue;
    const met = bearing(pivot, along(unit, edge, inches));
    least = Math.min(least, normalFacing(hand * (bearing(pivot, point) - met)));
  }
  return least <= 180 + EPSILON ? hand * least : undefined;
}

function goBackward(route: Route, course: number, inches: number): void {
  const nimble = isNimble(route.end);
  if (!nimble) route.object(rearRefusal(route.end));
  const rate = nimble ? 1 : route.board.rules.rearMarchCost;
  goStraight(route, { how: "marchRear", course, inches, rate });
}

/** Takes the unit's centre toward a point, in whichever way its formation allows. */
export function marchToward(
  route: Route,
  to: Point,
  how: "advance" | "forcedMarch" | "pursue",
  free = false,
): void {
  const unit = route.end;
  if (distance(unit, to) < 0.005) return;
  const off = Math.abs(turnBetween(unit.facing, bearing(unit, to)));
  if (!isNimble(unit) && off >= 180 - DRIFT - EPSILON && how !== "pursue") {
    return goBackward(route, bearing(unit, to), distance(unit, to));
  }
  if (!isNimble(unit)) {
    const degrees = wheelToward(unit, to, DRIFT);
    if (degrees === undefined) return route.object(refusal("move.turning", "tooNearToWheel", unit));
    wheel(route, degrees, free);
  }
  goStraight(route, { how, course: bearing(route.end, to), inches: distance(route.end, to) });
}

/** move.forced: one that is stopped before it needs the extra inches is an ordinary move. */
function unforced(forced: Route, unit: Unit): Route {
  const route = new Route(forced.board, unit, true);
  if (!forced.cutBy || forced.cost > route.budget + EPSILON) return forced;
  route.refusals.push(...forced.refusals);
  route.meet(forced.cutBy);
  if (forced.legs.reduce((sum, { inches }) => sum + inches, 0) < STRIDE) return route;
  for (const leg of forced.legs) {
    const to = changed(leg.to, { thisTurn: unit.thisTurn });
    route.add({ ...leg, how: leg.how === "forcedMarch" ? "advance" : leg.how, to });
    if (leg.wheel && !leg.cost) route.keepsAway = true;
  }
  return route;
}

export interface MoveOrder {
  to: Point;
  forced?: boolean;
  upTo?: boolean;
}

export function planMove(
  board: Board,
  unit: Unit,
  order: MoveOrder,
  via: readonly Point[] = [],
): Route {
  const start = (): Route =>
    new Route(board, order.forced ? forcedMarching(unit) : unit, order.upTo);
  const planned = withColumnWheel(start, (route, free) => {
    if (order.forced) route.refusals.push(...forcedMarchObjections(board, unit));
    const close = unit.thisTurn.keepsAway && enemyTooClose(board, unit);
    if (close) route.object(tooClose(unit, close));
    const how = order.forced ? "forcedMarch" : "advance";
    for (const point of via) marchToward(route, point, how, free);
    marchToward(route, order.to, how, free);
  });
  return order.forced ? unforced(planned, unit) : planned;
}

export function planRearMarch(
  board: Board,
  unit: Unit,
  order: { inches: number; upTo?: boolean },
): Route {
  const route = new Route(board, unit, order.upTo);
  goBackward(route, unit.facing + 180, Math.max(0, order.inches));
  return route;
}

export function planWheel(
  board: Board,
  unit: Unit,
  order: { degrees: number; upTo?: boolean },
): Route {
  const degrees = Math.abs(order.degrees) > 180 ? turnBetween(0, order.degrees) : order.degrees;
  const start = (): Route => new Route(board, unit, order.upTo);
  if (!turnsForFree(board, unit)) {
    return withColumnWheel(start, (route, free) => wheel(route, degrees, free));
  }
  const route = start();
  turnForFree(route, degrees);
  return route;
}

export function turnsForFree(board: Board, unit: Unit): boolean {
  const placing = board.battle.step === "deployment" || unit.presence === "reserve";
  return placing || isNimble(unit) || unit.thisTurn.freeTurn;
}
