import type { Board } from "../rules/battle/board.ts";
import { planManoeuvre, type Order, type OrderOf } from "../rules/battle/orders.ts";
import { firstOf } from "../rules/battle/play.ts";
import { chargeReach, legalCharge } from "../rules/charge/charge-path.ts";
import { declareCharge } from "../rules/charge/declare.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { edgeOf } from "../rules/geometry/contact.ts";
import { along, type Point } from "../rules/geometry/point.ts";
import { faceToward, offsetOf } from "../rules/geometry/rect.ts";
import { moraleRating } from "../rules/morale/modifiers.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { failChance } from "../rules/odds/unit-odds.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { checksMorale, type Unit } from "../rules/unit/unit.ts";
import { best, meleeValue } from "./evaluation.ts";
import { enemiesOf } from "./player.ts";

/** How many of the nearest enemies are weighed. */
const CANDIDATES = 3;

export interface Option {
  order: Order;
  value: number;
}

export function moveTo(unit: Unit, { x, y }: Point): OrderOf<"move"> {
  return { type: "move", unit: unit.id, to: { x, y }, upTo: true };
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
  const options = enemiesWithin(board, unit, moveLeft(board, unit)).flatMap((enemy) => {
    const order = moveTo(unit, enemy);
    const { refusal, contact, end } = planManoeuvre(board, order);
    return refusal || !contact
      ? []
      : [{ order, value: meleeValue(board, end, board.unit(contact)) }];
  });
  return best(options, ({ value }) => value, -Infinity);
}

/** A charge needs a check, so it is declared only where it promises more than walking in. */
export function bestCharge(board: Board, unit: Unit): Order | undefined {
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
