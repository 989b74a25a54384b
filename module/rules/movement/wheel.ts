import type { Refusal } from "../battle/events.ts";
import { refusal } from "../battle/play.ts";
import { enemiesTouching } from "../combat/engagement.ts";
import { edgeOf, inflated, overlap, sideToward } from "../geometry/contact.ts";
import {
  distance,
  EPSILON,
  RADIANS_PER_DEGREE,
  turnedAbout,
  type Point,
} from "../geometry/point.ts";
import { nearestPoint, pointAt, rect, type Rect } from "../geometry/rect.ts";
import { sidlingRefusal } from "../terrain/crossing.ts";
import { climbBetween, isNearSlowGround, middleOf, rateAt } from "../terrain/move-cost.ts";
import { footprint } from "../unit/footprint.ts";
import { areEnemies, type Unit } from "../unit/unit.ts";
import { companyRefusal } from "./contact-rules.ts";
import { longestPart, partOf, strideCount, turnedTo, wheeled, type Leg } from "./leg.ts";
import { blockedBy, obstaclesNear, roomRefusal } from "./room.ts";
import type { Route } from "./route.ts";
import { sideMet, squareUp } from "./square-up.ts";

/** Degrees between the places at which the ground under a wheel is looked at. */
const GROUND_STEP = 15;

/**
 * The inner front corner, on which a wheel turns. A column turns on its centre, or its free wheels
 * would walk it across the table.
 */
export function pivotOf(unit: Unit, degrees: number): Point {
  const box = footprint(unit);
  if (unit.formation === "column") return pointAt(box, 0, 0);
  return pointAt(box, (degrees > 0 ? box.width : -box.width) / 2, box.depth / 2);
}

/** From the pivot to the outer figure of the front rank. */
function armOf(unit: Unit): number {
  const { radius, width } = footprint(unit);
  return unit.formation === "column" ? radius : width;
}

/** The way that the outer figure goes, which is the least that a wheel can cost. */
export function arcOf(unit: Unit, degrees: number): number {
  return armOf(unit) * (Math.abs(degrees) * RADIANS_PER_DEGREE);
}

function swung(box: Rect, pivot: Point, degrees: number): Rect {
  const { x, y } = turnedAbout(box, pivot, degrees);
  return rect({ x, y, facing: box.facing + degrees }, box);
}

/** The cost of an inch on the worst ground that a part of the unit swings over. */
function worstRate({ board, end }: Route, part: Rect, pivot: Point, degrees: number): number {
  const steps = Math.ceil(Math.abs(degrees) / GROUND_STEP - EPSILON);
  let rate = rateAt(board, end, part);
  if (!isNearSlowGround(board, pivot, distance(pivot, part) + part.radius)) return rate;
  for (let step = 1; step <= steps; step++) {
    rate = Math.max(rate, rateAt(board, end, swung(part, pivot, (degrees * step) / steps)));
  }
  return rate;
}

/** move.turning: the cost is the arc of the outer figure, or of a deep unit's centre if more. */
function wheelLeg(route: Route, degrees: number, free: boolean): Leg {
  const from = route.end;
  const box = footprint(from);
  const pivot = pivotOf(from, degrees);
  const radians = Math.abs(degrees) * RADIANS_PER_DEGREE;
  const outer = arcOf(from, degrees);
  const centre = distance(pivot, from) * radians;
  const cost = free
    ? 0
    : Math.max(
        outer * worstRate(route, edgeOf(box, 0), pivot, degrees),
        centre * worstRate(route, middleOf(box), pivot, degrees),
      );
  const to = wheeled(from, pivot, degrees);
  const inches = Math.max(outer, centre);
  const climb = climbBetween(route.board, from, to);
  return { how: "wheel", from, to, inches, cost: cost + climb, wheel: { pivot, degrees } };
}

/**
 * The part of a wheel up to the first unit that its front meets, and that unit. The rear ranks
 * follow the front as they can, so they need room only where the wheel ends.
 */
function sweepFront(route: Route, leg: Leg): { leg: Leg; met?: Unit } {
  const { pivot, degrees } = leg.wheel!;
  const box = footprint(leg.from);
  const arm = armOf(leg.from);
  const obstacles = obstaclesNear(route.board, leg.from, arm).filter(
    (other) => distance(pivot, nearestPoint(footprint(other), pivot)) < arm,
  );
  if (!obstacles.length) return { leg };
  const start = inflated(edgeOf(box, 0), -0.001);
  const metAt = (share: number): Unit | undefined => {
    const front = swung(start, pivot, degrees * share);
    return obstacles.find((other) => overlap(front, footprint(other)));
  };
  const strides = strideCount(leg);
  let stride = 1;
  while (stride <= strides && !metAt(stride / strides)) stride++;
  if (stride > strides) return { leg };
  let [clear, blocked] = [(stride - 1) / strides, stride / strides];
  for (let round = 0; round < 8; round++) {
    const middle = (clear + blocked) / 2;
    if (metAt(middle)) blocked = middle;
    else clear = middle;
  }
  return { leg: partOf(leg, clear * 0.99), met: metAt(blocked) };
}

/** Why the route could not go on to end as `to`. */
function endRefusal({ board, end, keepsAway }: Route, to: Unit): Refusal | undefined {
  return (
    roomRefusal(board, to) ??
    sidlingRefusal(board, end, to) ??
    companyRefusal(board, end, to, keepsAway)
  );
}

export function wheel(route: Route, degrees: number, free: boolean = false): void {
  if (route.stopped || Math.abs(degrees) < EPSILON) return;
  const { board, end: unit } = route;
  const whole = wheelLeg(route, degrees, free);
  const { leg: swept, met } = sweepFront(route, whole);
  const meetsEnemy = met && areEnemies(unit, met);
  let leg = meetsEnemy || (met && route.meet(blockedBy(unit, met))) ? swept : whole;
  if (route.upTo && leg.cost > route.left + EPSILON) {
    route.meet(refusal("move.allowance", "noMoveLeft", unit));
    leg = partOf(leg, route.left / leg.cost);
  }

  const objection = endRefusal(route, leg.to);
  if (objection && route.meet(objection)) {
    const part = longestPart(leg, (to) => !endRefusal(route, to));
    if (!part) return;
    leg = part;
  }
  if (leg.inches > 0.005) route.add(leg);

  const known = enemiesTouching(board, unit);
  const enemy = enemiesTouching(board, route.end).find((other) => !known.includes(other));
  if (!enemy) return;
  if (sideToward(footprint(route.end), footprint(enemy)) !== 0) route.contact = enemy.id;
  else squareUp(route, enemy, sideMet(enemy, route.end.facing));
}

/** A change that leaves the unit where it is, and so only needs room where it ends. */
export function changeOnTheSpot(route: Route, how: Leg["how"], to: Unit, cost: number): void {
  route.object(endRefusal(route, to));
  route.add({ how, from: route.end, to, inches: 0, cost });
}

export function turnForFree(route: Route, degrees: number): void {
  if (Math.abs(degrees) < EPSILON) return;
  changeOnTheSpot(route, "turn", turnedTo(route.end, route.end.facing + degrees), 0);
}
