import type { Board } from "../rules/battle/board.ts";
import { definitionOf, type Manoeuvre, type Order, type OrderOf } from "../rules/battle/orders.ts";
import { chargeReach, legalCharge } from "../rules/charge/charge-path.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { runBefore, runToWithin, edgeOf } from "../rules/geometry/contact.ts";
import {
  along,
  bearing,
  distance,
  heading,
  RADIANS_PER_DEGREE,
  turnBetween,
  type Point,
} from "../rules/geometry/point.ts";
import { offsetOf, pointAt } from "../rules/geometry/rect.ts";
import { moraleRating } from "../rules/morale/modifiers.ts";
import { paceOf, moveLeft } from "../rules/movement/allowance.ts";
import { obstaclesNear } from "../rules/movement/room.ts";
import type { MovePlan } from "../rules/movement/route.ts";
import { isNimble } from "../rules/movement/straight.ts";
import { changed } from "../rules/unit/changed.ts";
import { failChance } from "../rules/odds/check-odds.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { areEnemies, checksMorale, type Unit } from "../rules/unit/unit.ts";
import { countWork } from "../rules/work.ts";
import { blowsValue, best, meleeValue, worth } from "./evaluation.ts";
import { couldDeploy } from "./formations.ts";
import { enemiesOf } from "./player.ts";

/** How many of the nearest enemies are weighed. */
const CANDIDATES = 3;

/** The share of its worth that a charger gains besides: the initiative, and a charge in return. */
const IMPETUS = 0.1;

/** A failed check costs the whole move, so no charge is begun with less than this chance of starting. */
const SURE = 0.65;

/** Inches from the enemy within which a unit that has not formed its line attacks as it is. */
const AT_HAND = 4;

export interface Option {
  order: Order | Order[];
  value: number;
}

export function moveTo(unit: Unit, { x, y }: Point): OrderOf<"move"> {
  return { type: "move", unit: unit.id, to: { x, y }, upTo: true };
}

/** The plan of a manoeuvre for a unit that may be a ghost of the one on the board. */
export function planFor(board: Board, unit: Unit, order: Manoeuvre): MovePlan {
  countWork("manoeuvre");
  const { route } = definitionOf(order.type);
  return board.planned(unit, order, () => route(board, unit, order as never).plan());
}

/** The ghost of a unit after a manoeuvre, with that much less of its move. */
export function endOf({ end, cost, keepsAway }: MovePlan): Unit {
  return changed(end, {
    thisTurn: { ...end.thisTurn, spent: end.thisTurn.spent + cost, moved: true, keepsAway },
  });
}

/** Whether a run to a mark can be ruled out without a plan: it is too far, or a friend is in the way. */
function isHopeless(board: Board, unit: Unit, enemy: Unit, mark: Point): boolean {
  const [box, course] = [footprint(unit), bearing(unit, mark)];
  const wheel = isNimble(unit) ? 0 : Math.abs(turnBetween(unit.facing, course)) - 45;
  const left = moveLeft(board, unit);
  if (wheel > 0) return gapOf(unit, enemy) + halfArc(unit, wheel) > left;
  const direction = heading(course);
  const run = runToWithin(box, direction, footprint(enemy), board.rules.contactGap);
  const bars = (other: Unit): boolean =>
    !areEnemies(unit, other) && runBefore(box, direction, footprint(other)) < run;
  return run > left || obstaclesNear(board, unit, run).some(bars);
}

/** The part of a wheel's cost that brings a unit no nearer, at the least. */
function halfArc(unit: Unit, degrees: number): number {
  return isNimble(unit) ? 0 : (footprint(unit).width * degrees * RADIANS_PER_DEGREE) / 2;
}

/** The plan of a run at a mark, unless it plainly cannot reach the enemy. */
export function runAt(board: Board, unit: Unit, enemy: Unit, mark: Point): MovePlan | undefined {
  return isHopeless(board, unit, enemy, mark)
    ? undefined
    : planFor(board, unit, moveTo(unit, mark));
}

/** What the melee that a plan ends in is worth. A unit that is strung out attacks only one at hand. */
export function meleeAfter(board: Board, unit: Unit, plan: MovePlan): number | undefined {
  const { refusal, contact, end } = plan;
  if (refusal || !contact) return undefined;
  const enemy = board.unit(contact);
  const isAtHand = !unit.thisTurn.moved && gapOf(unit, enemy) <= AT_HAND;
  return isAtHand || !couldDeploy(board, end) ? meleeValue(board, end, enemy) : undefined;
}

/** To walk into an enemy, after a turn where the enemy is off to one side. */
function* waysInto(board: Board, unit: Unit, enemy: Unit): Iterable<Option> {
  const box = footprint(enemy);
  const off = turnBetween(unit.facing, bearing(unit, enemy));
  const turns: Manoeuvre[][] = [[]];
  if (Math.abs(off) > 45 && !isNimble(unit)) {
    const turn = Math.abs(off) > 135 ? "about" : off < 0 ? "left" : "right";
    turns.push([{ type: "face", unit: unit.id, turn }]);
  }
  for (const first of turns) {
    const turned = first.length ? planFor(board, unit, first[0]) : undefined;
    if (turned?.refusal) continue;
    const start = turned ? endOf(turned) : unit;
    // Where a friend or a wall bars its middle, an end of it may still be reached.
    const ends = [1, -1].map((hand) => pointAt(box, (hand * box.width) / 2, 0));
    const ahead = along(start, heading(start.facing), distance(start, enemy));
    for (const mark of [enemy, ...ends, ahead]) {
      const plan = runAt(board, start, enemy, mark);
      if (!plan) continue;
      const value = meleeAfter(board, unit, plan);
      if (value !== undefined) yield { order: [...first, moveTo(unit, mark)], value };
      const { refusal, contact, left, legs } = plan;
      // A wheel that is barred is barred for the other marks too.
      if ((!refusal && contact) || !left || legs.every(({ wheel }) => wheel)) break;
    }
  }
}

export function enemiesWithin(board: Board, unit: Unit, inches: number): Unit[] {
  return enemiesOf(board, unit)
    .slice(0, CANDIDATES)
    .filter((enemy) => enemy.altitude === unit.altitude && gapOf(unit, enemy) <= inches);
}

/** A point off the enemy's nearer flank, from which the next move can strike it. */
export function flankPost(unit: Unit, enemy: Unit): Point {
  const box = footprint(enemy);
  const edge = edgeOf(box, offsetOf(box, unit).right > 0 ? 90 : 270);
  return along(edge, edge.forward, footprint(unit).radius + 2.5);
}

export function contactWith(board: Board, unit: Unit, enemy: Unit): Option | undefined {
  return best(waysInto(board, unit, enemy), ({ value }) => value, -Infinity);
}

/** The best melee that the unit can simply walk into. */
export function bestContact(board: Board, unit: Unit): Option | undefined {
  if (unit.morale !== "good") return undefined;
  const options = enemiesWithin(board, unit, moveLeft(board, unit)).flatMap(
    (enemy) => contactWith(board, unit, enemy) ?? [],
  );
  return best(options, ({ value }) => value, -Infinity);
}

function isCharged(board: Board, { id }: Unit): boolean {
  return board.units().some(({ thisTurn }) => thisTurn.chargeTarget === id);
}

/** Whether the wheel would leave enough of a charge for the run. It spares the planning of most. */
function mayReach(board: Board, unit: Unit, enemy: Unit): boolean {
  const off = Math.abs(turnBetween(unit.facing, bearing(unit, enemy)));
  return gapOf(unit, enemy) + halfArc(unit, off) <= chargeReach(board, unit);
}

/**
 * A charge needs a check, so it is declared only where it promises more than walking in. One who is
 * being charged always charges too, as that gives him the bonus even if he is met first.
 */
export function bestCharge(board: Board, unit: Unit): Order | undefined {
  const enemies = enemiesWithin(board, unit, chargeReach(board, unit));
  if (!enemies.length) return undefined;
  const morale = checksMorale(unit) ? moraleRating(board, unit, []).value : Infinity;
  const [starts, answers] = [1 - failChance(board.rules, morale), isCharged(board, unit)];
  if (starts < SURE && !answers) return undefined;
  const charges = enemies.flatMap((enemy) => {
    const plan = mayReach(board, unit, enemy) && legalCharge(board, unit, enemy);
    if (!plan || couldDeploy(board, plan.end)) return [];
    const gain = blowsValue(board, plan.end, enemy);
    const value = gain - blowsValue(board, enemy, plan.end);
    const bonus = gain * (1 - 1 / board.rules.chargeDice);
    return { enemy, value, walking: plan.cost <= paceOf(board, unit) ? value - bonus : 0 };
  });
  const charge = best(charges, ({ value }) => value, -Infinity);
  if (!charge) return undefined;
  const promise = starts * charge.value + IMPETUS * worth(unit);
  const pays = answers || promise > Math.max(0, charge.walking);
  return pays ? { type: "declareCharge", unit: unit.id, target: charge.enemy.id } : undefined;
}
