import type { Board } from "../battle/board.ts";
import { firstOf } from "../battle/play.ts";
import { along, bearing, heading, turnBetween, type Point } from "../geometry/point.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";
import { FORCED_MARCH, moveLeft } from "./allowance.ts";
import { planMove } from "./march.ts";
import { move } from "./march-orders.ts";

const DEGREES_APART = 7.5;

/** A run after a wheel that is shorter than this, in inches, only frays the outline. */
const LEAST_RUN = 1.5;

/** The outline on one hand, from straight ahead round to straight behind. */
function halfOutline(board: Board, unit: Unit, forced: boolean, hand: 1 | -1): Point[] {
  const beyond = moveLeft(board, unit) + (forced ? FORCED_MARCH : 0) + 2 * footprint(unit).radius;
  const centre = { x: unit.x, y: unit.y };
  const points: Point[] = [];
  let widest = 0;
  for (let degrees = 0; degrees <= 180; degrees += DEGREES_APART) {
    const to = along(unit, heading(unit.facing + hand * degrees), beyond);
    const plan = planMove(board, unit, { to, forced, upTo: true }).plan();
    const run = plan.legs.findLast(({ how }) => how !== "squareUp");
    const wheels = plan.legs.some((leg) => leg.wheel);
    const turn = run && wheels ? hand * turnBetween(unit.facing, bearing(unit, run.to)) : degrees;
    // A wheel that is cut short ends back inside the outline, and would tie a knot in it.
    const frays = run && wheels && (run.wheel || run.inches < LEAST_RUN || turn <= widest);
    if (run && !plan.refusal && !frays) {
      points.push({ x: run.to.x, y: run.to.y });
      widest = turn;
    } else {
      if (points.at(-1) !== centre) points.push(centre);
      widest = Math.max(widest, degrees);
    }
  }
  return points;
}

/** The outline of where one `move` can take the unit's centre; empty if it cannot move. */
export function reachOf(board: Board, unit: Unit, forced: boolean = false): Point[] {
  if (!board.battle.turn || firstOf(move.unitObjections(board, unit))) return [];
  const [right, left] = ([1, -1] as const).map((hand) => halfOutline(board, unit, forced, hand));
  const points = [...right, ...left.slice(1, -1).reverse()];
  return points.length > 2 ? points : [];
}
