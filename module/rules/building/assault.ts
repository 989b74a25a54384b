import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import type { OrderOf } from "../battle/orders.ts";
import { hardRefusal, refusal, type Handler } from "../battle/play.ts";
import { enemiesTouching, targetObjections, touching } from "../combat/engagement.ts";
import { exchangeBlows } from "../combat/fight.ts";
import { canFight, meleeAttacks } from "../combat/melee.ts";
import { stepObjections } from "../turn/steps.ts";
import { isBuilding, type Unit } from "../unit/unit.ts";
import { canBurn, setAlight } from "./fire.ts";

/** Why the unit cannot spend its melee on a building. */
export function* assaultObjections(board: Board, unit: Unit): Iterable<Refusal> {
  yield* stepObjections(board.battle, unit, ["melee"]);
  if (!canFight(unit)) yield hardRefusal("melee.eligible", "cannotFight", unit);
  if (unit.thisStep.attacked) yield refusal("melee.eligible", "alreadyFought", unit);
  if (enemiesTouching(board, unit).some((enemy) => !enemy.inside)) {
    yield refusal("melee.eligible", "inContact", unit);
  }
}

export function* batterObjections(board: Board, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (!isBuilding(target)) return yield hardRefusal("building.hits", "notBuilding", unit, at);
  if (unit.inside?.building === target.id) yield hardRefusal("building.hits", "indoors", unit);
  if (!touching(board, unit).includes(target))
    yield hardRefusal("building.hits", "notTouching", unit, at);
}

export function* igniteObjections(board: Board, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (isBuilding(target) && !canBurn(target))
    yield hardRefusal("building.fire", "cannotBurn", unit, at);
  if (target.burning) yield hardRefusal("building.fire", "alreadyBurning", unit, at);
  yield* batterObjections(board, unit, target);
}

export const batter: Handler<OrderOf<"batter">> = {
  *objections(board, order) {
    yield* assaultObjections(board, board.unit(order.unit));
    yield* targetObjections(board, order, batterObjections);
  },
  carryOut(play, { unit, target }) {
    const { board } = play;
    exchangeBlows(play, meleeAttacks(board, board.unit(unit), [board.unit(target)]));
    board.logStep(unit, { attacked: true });
  },
};

export const ignite: Handler<OrderOf<"ignite">> = {
  *objections(board, order) {
    yield* assaultObjections(board, board.unit(order.unit));
    yield* targetObjections(board, order, igniteObjections);
  },
  carryOut(play, { unit, target }) {
    play.board.logStep(unit, { attacked: true });
    setAlight(play, target);
  },
};
