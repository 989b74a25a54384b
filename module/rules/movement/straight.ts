import type { Board } from "../battle/board.ts";
import type { Refusal } from "../battle/events.ts";
import { refusal } from "../battle/play.ts";
import {
  edgeOf,
  isWithin,
  runBefore,
  runToWithin,
  sideToward,
  STOP_SHORT,
  type RectSide,
} from "../geometry/contact.ts";
import { compareLengths, EPSILON, heading, turnBetween, type Point } from "../geometry/point.ts";
import { shifted } from "../geometry/rect.ts";
import { partedRefusal } from "../terrain/crossing.ts";
import { costOf, costsAlong, runFor, tollsOf, type Stretch } from "../terrain/move-cost.ts";
import { terrainWords } from "../terrain/terrain.ts";
import { footprint } from "../unit/footprint.ts";
import { isHero } from "../unit/profile.ts";
import { areEnemies, type Unit } from "../unit/unit.ts";
import { paceOf } from "./allowance.ts";
import { contactRefusal, KEEP_AWAY, tooClose } from "./contact-rules.ts";
import { runToLeave } from "./home.ts";
import { movedBy, type Leg } from "./leg.ts";
import { blockedBy, firstLimit, obstaclesNear, type Limit } from "./room.ts";
import type { Route } from "./route.ts";
import { sideMet, squareUp } from "./square-up.ts";

/** How far short of contact a unit stops when it may not make it. */
const STAND_OFF = 0.15;

/** Skirmishers and heroes turn for free, so they go any way that they like. */
export function isNimble(unit: Unit): boolean {
  return unit.formation === "skirmish" || isHero(unit.profile);
}

/** The side of a unit that goes first on a course. A drift of 45° is still led by the front. */
export function leadingSide(unit: Unit, course: number): RectSide {
  return sideMet(unit, course + 180);
}

interface Run {
  how: Leg["how"];
  course: number;
  inches: number;
  /** Multiplies the cost. */
  rate?: number;
  /** A charge's target, and the side of it that the charge strikes. */
  aim?: { target: string; side: RectSide };
  /** Whether it can end off the home edge. One that goes only as far as it may stops there. */
  mayLeave?: boolean;
}

interface Touch {
  enemy: Unit;
  inches: number;
}

function firstTouch(route: Route, enemies: Unit[], direction: Point): Touch | undefined {
  const box = footprint(route.end);
  const touches = enemies.map((enemy) => {
    const near = runToWithin(box, direction, footprint(enemy), route.board.rules.contactGap);
    // One that it touches already stops it only by being in the way.
    return { enemy, inches: near || runBefore(box, direction, footprint(enemy)) };
  });
  return touches.reduce<Touch | undefined>(
    (first, touch) => (touch.inches < (first?.inches ?? Infinity) - EPSILON ? touch : first),
    undefined,
  );
}

/** Whether a run gets by an enemy, and ends out of contact with it. */
function brushesPast(
  { board, end }: Route,
  enemy: Unit,
  direction: Point,
  inches: number,
): boolean {
  const [box, other] = [footprint(end), footprint(enemy)];
  if (runBefore(box, direction, other) < inches) return false;
  return !isWithin(shifted(box, direction, inches), other, board.rules.contactGap);
}

function touchRefusal(board: Board, unit: Unit, enemy: Unit, how: Leg["how"]): Refusal | undefined {
  if (how === "flee") return blockedBy(unit, enemy);
  return partedRefusal(board, unit, enemy) ?? contactRefusal(unit, enemy);
}

/** The things that must end a run of `inches`, other than the contact that it may make. */
function limitsOf(route: Route, obstacles: Unit[], direction: Point, inches: number): Limit[] {
  const { board, end: unit } = route;
  const inTheWay = obstacles.filter((other) => !areEnemies(unit, other));
  const limit = firstLimit(board, unit, direction, inches, inTheWay);
  const limits = limit ? [limit] : [];
  if (!route.keepsAway) return limits;
  const box = footprint(unit);
  for (const enemy of board.near(box, inches + KEEP_AWAY)) {
    if (!areEnemies(unit, enemy)) continue;
    if (runToWithin(box, direction, footprint(enemy), KEEP_AWAY - 0.01) > inches) continue;
    const run = runToWithin(box, direction, footprint(enemy), KEEP_AWAY);
    limits.push({ inches: run, refusal: tooClose(unit, enemy) });
  }
  return limits;
}

/** terrain.effects: ladders are raised to the front, with less than a third of the move spent. */
function ladderLimits(
  route: Route,
  costs: readonly Stretch[],
  lead: RectSide,
  run: number,
): Limit[] {
  const { board, end: unit } = route;
  let inches = 0;
  for (const { kind, climb, inches: length } of costs) {
    if (climb && kind?.crossing === "ladders" && inches < run - STOP_SHORT * 2) {
      const spent = unit.thisTurn.spent + route.cost + costOf(costs, inches);
      const reason =
        lead && !isNimble(unit)
          ? "climbStraight"
          : spent > paceOf(board, unit) / 3 - 0.01 && "climbsLate";
      if (reason)
        return [{ inches, refusal: refusal("terrain.effects", reason, unit, terrainWords(kind)) }];
    }
    inches += length;
  }
  return [];
}

/** move.allowance: a straight run, which keeps the facing and stops on touching an enemy. */
export function goStraight(route: Route, order: Run): void {
  if (route.stopped) return;
  const { how, course, rate = 1, aim, mayLeave = !route.upTo && !aim } = order;
  let { inches } = order;
  const { board, end: unit } = route;
  const direction = heading(course);
  const drift = Math.abs(turnBetween(unit.facing, course));
  const lead = leadingSide(unit, course);
  const exit = mayLeave ? runToLeave(board, unit, direction, inches) : undefined;
  inches = exit ?? inches;
  const budget = rate ? route.left / rate : Infinity;
  if (route.upTo) inches = Math.min(inches, budget + 1);

  const costs = costsAlong(board, unit, edgeOf(footprint(unit), lead), direction, inches);
  const affordable = runFor(costs, budget);
  const obstacles = obstaclesNear(board, unit, inches + board.rules.contactGap);
  const enemies = obstacles.filter(
    (other) =>
      areEnemies(unit, other) &&
      !(how === "flee" && brushesPast(route, other, direction, Math.min(inches, affordable))),
  );
  let touch = firstTouch(route, enemies, direction);
  if (touch && touch.inches > inches + EPSILON) touch = undefined;
  let run = Math.min(inches, touch?.inches ?? inches);

  const limits = limitsOf(route, obstacles, direction, run);
  limits.push(...ladderLimits(route, costs, lead, run));
  const barred = touch && touchRefusal(board, movedBy(unit, direction, run), touch.enemy, how);
  if (barred) limits.push({ inches: Math.max(0, run - STAND_OFF), refusal: barred });
  if (route.upTo && affordable < run - EPSILON) {
    limits.push({ inches: affordable, refusal: refusal("move.allowance", "noMoveLeft", unit) });
  }
  for (const limit of limits.sort((a, b) => compareLengths(a.inches, b.inches))) {
    if (route.meet(limit.refusal)) run = Math.min(run, limit.inches);
  }

  if (touch && !route.stopped) {
    // Bases count as touching a little apart; go on to close that gap where the move allows.
    const flush = runBefore(footprint(unit), direction, footprint(touch.enemy));
    const further = Math.min(flush, inches, affordable);
    const clear =
      further - run <= STAND_OFF &&
      !firstLimit(board, unit, direction, further) &&
      !ladderLimits(route, costs, lead, further).length;
    if (further > run && clear) run = further;
  }
  if (run > 0.005) {
    const to = movedBy(unit, direction, run);
    const tolls = tollsOf(costs, run).map((toll) => ({ ...toll, cost: toll.cost * rate }));
    route.add({ how, from: unit, to, inches: run, cost: costOf(costs, run) * rate, tolls });
  }
  if (exit !== undefined && run >= exit && !touch) route.leaves = true;
  if (!touch || route.stopped) return;

  const { enemy } = touch;
  const meetsWithFront = drift < 90 && sideToward(footprint(route.end), footprint(enemy)) === 0;
  if (aim?.target === enemy.id) squareUp(route, enemy, aim.side);
  else if (isNimble(unit)) {
    squareUp(route, enemy, sideToward(footprint(enemy), footprint(route.end)));
  } else if (meetsWithFront) squareUp(route, enemy, sideMet(enemy, unit.facing));
  else route.contact = enemy.id;
}
