import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { isLegal } from "../rules/battle/resolve.ts";
import { isEngaged } from "../rules/combat/engagement.ts";
import { along, bearing, heading } from "../rules/geometry/point.ts";
import { hostOf } from "../rules/hero/company.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { layoutOf } from "../rules/unit/footprint.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { lineOf, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { bestShot } from "./archery.ts";
import { contactWith, moveTo } from "./assault.ts";
import { attackOn } from "./attack.ts";
import { firingPost, marksFor } from "./firing-post.ts";
import { front } from "./formations.ts";
import { keepsBack } from "./heroes.ts";
import { nearestFoothold, turnsLeft } from "./objectives.ts";
import { enemiesOf, type Player, type Proposals } from "./player.ts";
import { run, wheel } from "./strides.ts";
import { SOUND_TACTICS } from "./tactics.ts";

/** Something other than the planner's own choice that a unit might do with its step. */
export interface Gambit {
  /** Whether it is worth a trial. */
  suits(board: Board, unit: Unit): boolean;
  propose(board: Board, unit: Unit, planner: Player): Proposals;
  /** The unit acts before the rest, and so has the right of way. */
  leads?: boolean;
}

type OrdersOf = (board: Board, unit: Unit) => Order | Order[] | undefined | false;

/** Within so many turns of the end, a search can see what it gains by standing on ground that scores. */
const LAST_TURNS = 3;

function isFree(board: Board, unit: Unit): boolean {
  return moveLeft(board, unit) > 1 && !unit.inside && !isEngaged(board, unit);
}

function isLoose(board: Board, unit: Unit): boolean {
  return isFree(board, unit) && !hostOf(board, unit);
}

/** A gambit of one order, or of a few, which is tried wherever the first is legal. */
function giving(ordersOf: OrdersOf): Gambit {
  return {
    suits(board, unit) {
      const [first] = [ordersOf(board, unit) || []].flat();
      return !!first && isLegal(board, first);
    },
    propose: (board, unit) => [ordersOf(board, unit)],
  };
}

/** A manoeuvre, and then whatever `next` does with the rest of the move. */
function beginning(ordersOf: OrdersOf, next: Gambit): Gambit {
  const start = giving(
    (board, unit) => isLoose(board, unit) && !unit.thisTurn.moved && ordersOf(board, unit),
  );
  return {
    ...start,
    *propose(...turn) {
      yield* start.propose(...turn);
      yield* next.propose(...turn);
    },
  };
}

export const asPlanned: Gambit = {
  suits: isFree,
  propose: (board, unit, planner) => planner.propose(board, unit),
};

export const refraining: Gambit = { suits: isFree, propose: () => [] };

export const withdrawing = giving(
  (board, unit) => isEngaged(board, unit) && { type: "withdraw", unit: unit.id },
);

/** An attack on the enemy who is `rank`th nearest. */
function attacking(
  rank: number,
  attack: (board: Board, unit: Unit, enemy: Unit) => Order | Order[] | undefined,
): Gambit {
  return giving((board, unit) => {
    const enemy = isFree(board, unit) && !keepsBack(board, unit) && enemiesOf(board, unit)[rank];
    return enemy && attack(board, unit, enemy);
  });
}

export function charging(rank: number): Gambit {
  return attacking(rank, (_, unit, { id }) => ({
    type: "declareCharge",
    unit: unit.id,
    target: id,
  }));
}

/** By the best of all the ways in. */
export function closing(rank: number): Gambit {
  return attacking(rank, (board, unit, enemy) => attackOn(board, unit, enemy)?.order);
}

export function walkingInto(rank: number): Gambit {
  return attacking(rank, (board, unit, enemy) => contactWith(board, unit, enemy)?.order);
}

/** A share of the move, so many degrees off the way to an enemy. Then it turns to him, and shoots. */
export function edging(degrees: number, share: number, rank: number = 0): Gambit {
  return {
    suits: isLoose,
    *propose(board, unit) {
      const enemy = enemiesOf(board, unit).at(rank);
      if (!enemy || isEngaged(board, unit)) return;
      const way = heading(bearing(unit, enemy) + degrees);
      const inches = unit.thisTurn.moved ? 0 : share * moveLeft(board, unit);
      yield inches > 0 && moveTo(unit, along(unit, way, inches));
      yield* front(unit, enemy, 40);
      yield bestShot(board, unit);
    },
  };
}

/** From the best post for the mark that is `rank`th nearest. */
export function aimingAt(rank: number): Gambit {
  return beginning(
    (board, unit) =>
      !!lineOf(unit).missileAttack &&
      firingPost(board, unit, marksFor(board, unit).slice(rank, rank + 1)),
    giving(bestShot),
  );
}

/** A volley, and then away with the half of a move that it leaves. */
export const retiring = giving((board, unit) => {
  const shot = isLoose(board, unit) && bestShot(board, unit);
  return shot && [shot, run(180, moveLeft(board, unit) / 2)(unit)];
});

export function wheeling(degrees: number): Gambit {
  return beginning((_, unit) => wheel(degrees)(unit), asPlanned);
}

/** With so many more files. */
export function reforming(files: number): Gambit {
  return beginning((_, unit) => {
    const frontage = layoutOf(unit).files + files;
    return frontage > 1 && { type: "reform", unit: unit.id, frontage };
  }, asPlanned);
}

/** Makes for the nearest ground that scores. */
export const claiming: Gambit = {
  suits: (board, unit) =>
    turnsLeft(board) <= LAST_TURNS &&
    isTroop(unit.profile) &&
    isFree(board, unit) &&
    !!nearestFoothold(board, unit),
  *propose(board, unit) {
    yield* approach(board, unit, nearestFoothold(board, unit)!, SOUND_TACTICS);
    yield bestShot(board, unit);
  },
};
