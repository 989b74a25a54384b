import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { isLegal } from "../rules/battle/resolve.ts";
import type { Step } from "../rules/battle/state.ts";
import { gapOf, isEngaged } from "../rules/combat/engagement.ts";
import { along, bearing, heading, type Point } from "../rules/geometry/point.ts";
import { hostOf } from "../rules/hero/company.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { bestShot } from "./archery.ts";
import { contactWith, moveTo } from "./assault.ts";
import { front } from "./formations.ts";
import { keepsBack } from "./heroes.ts";
import { enemiesOf, type Player } from "./player.ts";

/** Something other than the planner's own choice that a unit might do with its step. */
export interface Gambit {
  /** Whether it is worth a trial. */
  suits(board: Board, unit: Unit): boolean;
  propose: Player["propose"];
  /** It is tried for the whole army at once too, as it may fail for any one unit alone. */
  isForAll?: boolean;
}

function isFree(board: Board, unit: Unit): boolean {
  return moveLeft(board, unit) > 1 && !unit.inside && !isEngaged(board, unit);
}

function isLoose(board: Board, unit: Unit): boolean {
  return isFree(board, unit) && !hostOf(board, unit);
}

/** A gambit of one order, or of a few, which is tried wherever the first is legal. */
function giving(ordersOf: (board: Board, unit: Unit) => Order | Order[] | undefined): Gambit {
  return {
    suits(board, unit) {
      const [first] = [ordersOf(board, unit) ?? []].flat();
      return !!first && isLegal(board, first);
    },
    propose: (board, unit) => [ordersOf(board, unit)],
  };
}

/** An attack on the enemy who is `rank`th nearest. */
function attacking(
  rank: number,
  attack: (board: Board, unit: Unit, enemy: Unit) => Order | Order[] | undefined,
): Gambit {
  return giving((board, unit) => {
    const enemy = isFree(board, unit) && !keepsBack(board, unit) && enemiesOf(board, unit)[rank];
    return enemy ? attack(board, unit, enemy) : undefined;
  });
}

function charging(rank: number): Gambit {
  return attacking(rank, (_, unit, { id }) => ({
    type: "declareCharge",
    unit: unit.id,
    target: id,
  }));
}

function closing(rank: number): Gambit {
  return attacking(rank, (board, unit, enemy) =>
    gapOf(unit, enemy) < moveLeft(board, unit) ? contactWith(board, unit, enemy)?.order : undefined,
  );
}

/** One move, to a place that is found from the nearest enemy. Then it turns to him, and shoots. */
function marchingTo(place?: (unit: Unit, enemy: Unit, inches: number) => Point): Gambit {
  return {
    suits: isLoose,
    *propose(board, unit) {
      const [enemy] = enemiesOf(board, unit);
      if (!enemy || isEngaged(board, unit)) return;
      yield (
        place && !unit.thisTurn.moved && moveTo(unit, place(unit, enemy, moveLeft(board, unit)))
      );
      yield* front(unit, enemy, 40);
      yield bestShot(board, unit);
    },
  };
}

/** A share of the move, so many degrees off the way to the nearest enemy. */
function edging(degrees: number, share: number): Gambit {
  return marchingTo((unit, enemy, inches) =>
    along(unit, heading(bearing(unit, enemy) + degrees), share * inches),
  );
}

const refraining: Gambit = { suits: isFree, propose: () => [], isForAll: true };

const MOVES = [
  closing(0),
  { ...marchingTo(), isForAll: true },
  closing(1),
  giving((board, unit) =>
    isEngaged(board, unit) ? { type: "withdraw", unit: unit.id } : undefined,
  ),
  closing(2),
  edging(0, 0.5),
  edging(180, 1),
  edging(40, 0.8),
  edging(-40, 0.8),
];

/** The most promising first, since a search may not get to the last. */
export const GAMBITS: Partial<Record<Step, readonly Gambit[]>> = {
  charge: [charging(0), charging(1), refraining, charging(2)],
  firstMove: MOVES,
  secondMove: MOVES,
};
