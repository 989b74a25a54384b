import type { Board } from "../battle/board.ts";
import { naming, targetsWithin } from "../battle/define-order.ts";
import { text } from "../battle/order-fields.ts";
import { firstOf, hardRefusal, type Play } from "../battle/play.ts";
import { touching, visibleTarget } from "../combat/engagement.ts";
import { moveLeft } from "../movement/allowance.ts";
import { manoeuvre, type March } from "../movement/moving.ts";
import { Route } from "../movement/route.ts";
import { changeOnTheSpot } from "../movement/wheel.ts";
import { DRILL_STEPS } from "../turn/steps.ts";
import type { Unit } from "../unit/unit.ts";
import { entryObjections, indoors, isRoofed, outdoors } from "./garrison.ts";

/** building.hits: going in or out takes all that is left of the move. */
function costOf(board: Board, unit: Unit): number {
  return board.battle.turn ? moveLeft(board, unit) : 0;
}

function march({ board }: Play, { unit }: { unit: string }, { plan, go }: March): void {
  go(plan);
  board.logTurn(unit, { halted: true });
}

function targets(board: Board, unit: Unit): Iterable<Unit> {
  const reach = board.battle.turn ? board.rules.contactGap : Infinity;
  return targetsWithin(board, unit, reach, entryObjections);
}

export const enter = Object.assign(
  manoeuvre({
    type: "enter",
    fields: { target: text },
    steps: DRILL_STEPS,
    route(board, unit, { target }) {
      const route = new Route(board, unit);
      const building = visibleTarget(board, target);
      if (building) {
        route.refusals.push(...entryObjections(board, unit, building));
        changeOnTheSpot(route, "enter", indoors(unit, building), costOf(board, unit));
      } else route.object(hardRefusal(null, "noTarget"));
      return route;
    },
    march,
    commands: {
      enter: {
        offered: (board, unit) =>
          !unit.inside && (touching(board, unit).some(isRoofed) || !!firstOf(targets(board, unit))),
        candidates: (board, unit) => naming(targets(board, unit)),
        refusal: (board, unit) =>
          !firstOf(targets(board, unit)) &&
          firstOf(entryObjections(board, unit, touching(board, unit).find(isRoofed)!)),
      },
    },
  }),
  { targets },
);

export const leave = manoeuvre({
  type: "leave",
  fields: {},
  steps: DRILL_STEPS,
  intent: () => "leave",
  route(board, unit) {
    const route = new Route(board, unit);
    const outside = unit.inside && outdoors(board, unit);
    if (outside) changeOnTheSpot(route, "leave", outside, costOf(board, unit));
    else route.object(hardRefusal("building.hits", unit.inside ? "noRoom" : "notIndoors", unit));
    return route;
  },
  march,
  commands: { leave: { offered: (_board, unit) => !!unit.inside, candidates: () => [{}] } },
});
