import { edgeOf, type RectSide } from "../geometry/contact.ts";
import { distance, EPSILON, turnBetween } from "../geometry/point.ts";
import { frontCentre, offsetOf, pointAt } from "../geometry/rect.ts";
import { costOfShift } from "../terrain/move-cost.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";
import { contactRefusal } from "./contact-rules.ts";
import { placedAt } from "./leg.ts";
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
  for (const overlap of [unit.profile.base.width, Infinity]) {
    const to = squaredUp(unit, enemy, side, overlap);
    const cost = costTo(to);
    if (cost > route.left || roomRefusal(board, to) || contactRefusal(to, enemy)) continue;
    const turned = Math.abs(turnBetween(unit.facing, to.facing)) > EPSILON;
    if (turned || distance(unit, to) > 0.005) {
      route.add({ how: "squareUp", from: unit, to, inches: 0, cost });
    }
    return;
  }
}
