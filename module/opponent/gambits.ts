import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { isLegal } from "../rules/battle/resolve.ts";
import type { Step } from "../rules/battle/state.ts";
import { isEngaged } from "../rules/combat/engagement.ts";
import { along, bearing, heading } from "../rules/geometry/point.ts";
import { hostOf } from "../rules/hero/company.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { layoutOf } from "../rules/unit/footprint.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { bestShot } from "./archery.ts";
import { moveTo } from "./assault.ts";
import { attackOn } from "./attack.ts";
import { front } from "./formations.ts";
import { keepsBack } from "./heroes.ts";
import { enemiesOf, type Player, type Proposals } from "./player.ts";

/** Something other than the planner's own choice that a unit might do with its step. */
export interface Gambit {
  /** Whether it is worth a trial. */
  suits(board: Board, unit: Unit): boolean;
  propose(board: Board, unit: Unit, planner: Player): Proposals;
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
  return attacking(rank, (board, unit, enemy) => attackOn(board, unit, enemy)?.order);
}

/** A share of the move, so many degrees off the way to the nearest enemy. Then it turns to him, and shoots. */
function edging(degrees: number, share: number): Gambit {
  return {
    suits: isLoose,
    *propose(board, unit) {
      const [enemy] = enemiesOf(board, unit);
      if (!enemy || isEngaged(board, unit)) return;
      const way = heading(bearing(unit, enemy) + degrees);
      const inches = unit.thisTurn.moved ? 0 : share * moveLeft(board, unit);
      yield inches > 0 && moveTo(unit, along(unit, way, inches));
      yield* front(unit, enemy, 40);
      yield bestShot(board, unit);
    },
  };
}

const holding = edging(0, 0);

const withdrawing = giving((board, unit) =>
  isEngaged(board, unit) ? { type: "withdraw", unit: unit.id } : undefined,
);

/** What the planner would do on a front of two files less. */
const narrowing: Gambit = {
  suits: (board, unit) => isLoose(board, unit) && layoutOf(unit).files > 3,
  *propose(board, unit, planner) {
    const frontage = layoutOf(unit).files - 2;
    yield !unit.thisTurn.moved && { type: "reform", unit: unit.id, frontage };
    yield* planner.propose(board, unit);
  },
};

const refraining: Gambit = { suits: isFree, propose: () => [] };

/** Each list has the most promising first, since a search may not get to the last. */
interface Repertoire {
  /** For a part of the army at once, as they may fail for any one unit alone. */
  together: readonly Gambit[];
  alone: readonly Gambit[];
}

const MOVES: Repertoire = {
  together: [
    holding,
    edging(0, 0.9),
    edging(40, 0.8),
    edging(-40, 0.8),
    edging(180, 0.4),
    closing(0),
    withdrawing,
  ],
  alone: [
    ...[0, 1, 2, 3].map(closing),
    withdrawing,
    narrowing,
    holding,
    edging(0, 0.9),
    edging(40, 0.8),
    edging(-40, 0.8),
    edging(80, 0.8),
    edging(-80, 0.8),
  ],
};

export const GAMBITS: Partial<Record<Step, Repertoire>> = {
  charge: {
    together: [refraining, charging(0)],
    alone: [refraining, ...[0, 1, 2, 3].map(charging)],
  },
  firstMove: MOVES,
  secondMove: MOVES,
};
