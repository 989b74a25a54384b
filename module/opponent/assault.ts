import type { Board } from "../rules/battle/board.ts";
import { definitionOf, type Manoeuvre, type Order, type OrderOf } from "../rules/battle/orders.ts";
import { firstOf } from "../rules/battle/play.ts";
import { chargeReach, legalCharge } from "../rules/charge/charge-path.ts";
import { declareCharge } from "../rules/charge/declare.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { edgeOf } from "../rules/geometry/contact.ts";
import {
  along,
  bearing,
  distance,
  heading,
  turnBetween,
  type Point,
} from "../rules/geometry/point.ts";
import { faceToward, offsetOf, pointAt } from "../rules/geometry/rect.ts";
import { moraleRating } from "../rules/morale/modifiers.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import type { MovePlan } from "../rules/movement/route.ts";
import { isNimble } from "../rules/movement/straight.ts";
import { changed } from "../rules/unit/changed.ts";
import { failChance } from "../rules/odds/unit-odds.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { checksMorale, type Unit } from "../rules/unit/unit.ts";
import { best, meleeValue } from "./evaluation.ts";
import { enemiesOf } from "./player.ts";

/** How many of the nearest enemies are weighed. */
const CANDIDATES = 3;

export interface Option {
  order: Order | Order[];
  value: number;
}

export function moveTo(unit: Unit, { x, y }: Point): OrderOf<"move"> {
  return { type: "move", unit: unit.id, to: { x, y }, upTo: true };
}

/** The plan of a manoeuvre for a unit that may be a ghost of the one on the board. */
export function planFor(board: Board, unit: Unit, order: Manoeuvre): MovePlan {
  return definitionOf(order.type)
    .route(board, unit, order as never)
    .plan();
}

/** The ghost of a unit after a manoeuvre, with that much less of its move. */
export function endOf({ end, cost, keepsAway }: MovePlan): Unit {
  return changed(end, {
    thisTurn: { ...end.thisTurn, spent: end.thisTurn.spent + cost, keepsAway },
  });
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
    for (const mark of [
      enemy,
      ...ends,
      along(start, heading(start.facing), distance(start, enemy)),
    ]) {
      const order = moveTo(unit, mark);
      const { refusal, contact, end, left } = planFor(board, start, order);
      const touches = !refusal && contact;
      if (touches)
        yield { order: [...first, order], value: meleeValue(board, end, board.unit(contact)) };
      if (touches || !left) break;
    }
  }
}

function enemiesWithin(board: Board, unit: Unit, inches: number): Unit[] {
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

export function isBeforeFront(unit: Unit, enemy: Unit): boolean {
  return faceToward(footprint(enemy), unit) === "front";
}

/** The best melee that the unit can simply walk into. */
export function bestContact(board: Board, unit: Unit): Option | undefined {
  const options = enemiesWithin(board, unit, moveLeft(board, unit)).flatMap((enemy) => [
    ...waysInto(board, unit, enemy),
  ]);
  return best(options, ({ value }) => value, -Infinity);
}

/** A charge needs a check, so it is declared only where it promises more than walking in. */
export function bestCharge(board: Board, unit: Unit): Option["order"] | undefined {
  if (firstOf(declareCharge.unitObjections(board, unit))) return undefined;
  const options = enemiesWithin(board, unit, chargeReach(board, unit)).flatMap(
    (enemy): Option[] => {
      const end = legalCharge(board, unit, enemy)?.end;
      if (!end) return [];
      const value = meleeValue(board, end, enemy);
      return [{ order: { type: "declareCharge", unit: unit.id, target: enemy.id }, value }];
    },
  );
  const charge = best(options, ({ value }) => value);
  if (!charge || !checksMorale(unit)) return charge?.order;
  const starts = 1 - failChance(board.rules, moraleRating(board, unit, []).value);
  return starts * charge.value > (bestContact(board, unit)?.value ?? 0) ? charge.order : undefined;
}
