import { targetedOrder, targetsWithin } from "../battle/define-order.ts";
import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { firstOf, hardRefusal, refusal } from "../battle/play.ts";
import { enemiesTouching, touching } from "../combat/engagement.ts";
import { exchangeBlows } from "../combat/fight.ts";
import { canFight, meleeAttacks } from "../combat/melee.ts";
import { isBuilding, type Unit } from "../unit/unit.ts";
import { canBurn, setAlight } from "./fire.ts";

/** Why the unit cannot spend its melee on a building. */
function* assaultObjections(board: Board, unit: Unit): Iterable<Refusal> {
  if (!canFight(unit)) yield hardRefusal("melee.eligible", "cannotFight", unit);
  if (unit.thisStep.attacked) yield refusal("melee.eligible", "alreadyFought", unit);
  if (enemiesTouching(board, unit).some((enemy) => !enemy.inside)) {
    yield refusal("melee.eligible", "inContact", unit);
  }
}

function* batterObjections(board: Board, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (!isBuilding(target)) return yield hardRefusal("building.hits", "notBuilding", unit, at);
  if (unit.inside?.building === target.id) yield hardRefusal("building.hits", "indoors", unit);
  if (!touching(board, unit).includes(target))
    yield hardRefusal("building.hits", "notTouching", unit, at);
}

function* igniteObjections(board: Board, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (isBuilding(target) && !canBurn(target))
    yield hardRefusal("building.fire", "cannotBurn", unit, at);
  if (target.burning) yield hardRefusal("building.fire", "alreadyBurning", unit, at);
  yield* batterObjections(board, unit, target);
}

function buildingAtHand(board: Board, unit: Unit): Unit | undefined {
  return firstOf(targetsWithin(board, unit, board.rules.contactGap, batterObjections));
}

const assault = {
  steps: ["melee"],
  offered: (board: Board, unit: Unit) => !!buildingAtHand(board, unit),
  unitObjections: assaultObjections,
} as const;

export const batter = targetedOrder({
  type: "batter",
  ...assault,
  targetObjections: batterObjections,
  noTarget: () => undefined,
  attacks: (board, unit, target) => meleeAttacks(board, unit, [target]),
  carryOut(play, { unit, target }) {
    const { board } = play;
    exchangeBlows(play, meleeAttacks(board, board.unit(unit), [board.unit(target)]));
    board.logStep(unit, { attacked: true });
  },
});

export const ignite = targetedOrder({
  type: "ignite",
  ...assault,
  targetObjections: igniteObjections,
  noTarget: (board, unit) => firstOf(igniteObjections(board, unit, buildingAtHand(board, unit)!)),
  carryOut(play, { unit, target }) {
    play.board.logStep(unit, { attacked: true });
    setAlight(play, target);
  },
});
