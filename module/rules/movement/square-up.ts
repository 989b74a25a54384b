import { edgeOf, type RectSide } from "../geometry/contact.ts";
import { distance, EPSILON, turnBetween } from "../geometry/point.ts";
import { frontCentre, offsetOf, pointAt } from "../geometry/rect.ts";
import { costOfShift } from "../terrain/move-cost.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";
import { contactRefusal } from "./contact-rules.ts";
import { freeLeg, placedAt } from "./leg.ts";
import { roomRefusal } from "./room.ts";
import type { Route } from "./route.ts";

/** The side of an enemy that one who comes on `course` meets. A tie goes to its front or rear. */
export function sideMet(enemy: Unit, course: number): RectSide {
  const turn = turnBetween(enemy.facing, course + 180);
  if (Math.abs(turn) <= 45 + EPSILON) return 0;
  if (Math.abs(turn) >= 135 - EPSILON) return 180;
  return turn > 0 ? 90 : 270;
}

/** The unit flush against a side of an enemy, with at least `overlap` inches of front on it. */
export function squaredUp(unit: Unit, enemy: Unit, side: RectSide, overlap: number): Unit {
  const box = footprint(unit);
  const edge = edgeOf(footprint(enemy), side);
  const play = (edge.width + box.width) / 2 - Math.min(overlap, edge.width, box.width);
  const offset = Math.max(-play, Math.min(play, offsetOf(edge, frontCentre(box)).right));
  return placedAt(unit, pointAt(edge, offset, box.depth / 2), edge.facing + 180);
}

/**
 * move.allowance: a unit that has touched an enemy squares up to it, if there is room. That is free
 * within a limit, and the rest of a longer swing has to be paid for.
 */
export function squareUp(route: Route, enemy: Unit, side: RectSide): void {
  const { board, end: unit } = route;
  route.contact = enemy.id;
  const costTo = (placed: Unit): number => {
    const inches = distance(unit, placed);
    const beyond = inches - board.rules.squareUpReach;
    return beyond > EPSILON ? (costOfShift(board, unit, placed) * beyond) / inches : 0;
  };
  const squared = [unit.profile.base.width, Infinity]
    .map((overlap) => squaredUp(unit, enemy, side, overlap))
    .find(
      (placed) =>
        costTo(placed) <= route.left &&
        !roomRefusal(board, placed) &&
        !contactRefusal(placed, enemy),
    );
  if (!squared) return;
  const leg = freeLeg("squareUp", unit, squared);
  const turned = Math.abs(turnBetween(unit.facing, squared.facing)) > EPSILON;
  if (turned || leg.inches > 0.005) route.add({ ...leg, inches: 0, cost: costTo(squared) });
}
