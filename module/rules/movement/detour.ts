import type { Board } from "../battle/board.ts";
import { inflated } from "../geometry/contact.ts";
import { distance } from "../geometry/point.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";
import { planMove, type MoveOrder } from "./march.ts";
import { obstaclesTo } from "./obstacles.ts";
import type { Route } from "./route.ts";
import { BERTH, findWay, pointGoal } from "./way.ts";

/** A move that goes round what bars the straight way, if that gets it there within its allowance. */
export function planDetour(board: Board, unit: Unit, order: MoveOrder): Route {
  const arrives = (route: Route): boolean =>
    !route.plan().refusal && distance(route.end, order.to) < 0.01;
  const straight = planMove(board, unit, order);
  if (straight.contact || straight.leaves || arrives(straight)) return straight;
  const box = inflated(footprint(unit), BERTH);
  const limits = { longest: straight.budget };
  const { points } = findWay(board, box, pointGoal(order.to), obstaclesTo(board, unit), limits);
  if (points.length < 3) return straight;
  const round = planMove(board, unit, order, points.slice(1, -1));
  return arrives(round) ? round : straight;
}
