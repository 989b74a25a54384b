import type { Board } from "../rules/battle/board.ts";
import type { Step } from "../rules/battle/state.ts";
import { along, bearing, heading, type Point } from "../rules/geometry/point.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { bestShot } from "./archery.ts";
import { flankPost, moveTo } from "./assault.ts";
import { enemiesOf, type Player } from "./player.ts";

/** Something other than the planner's own choice that a unit might do with its step. */
export type Gambit = Player["propose"];

const refrain: Gambit = () => [];

const stand: Gambit = (board, unit) => [
  unit.morale !== "good" && { type: "rally", unit: unit.id },
  bestShot(board, unit),
];

/** One move, to a place that is found from the enemy who is `rank`th nearest. */
function going(rank: number, place: (unit: Unit, enemy: Unit, board: Board) => Point): Gambit {
  return (board, unit) => {
    const enemy = enemiesOf(board, unit)[rank];
    const isFresh = enemy && !unit.thisTurn.moved;
    return [isFresh && moveTo(unit, place(unit, enemy, board)), bestShot(board, unit)];
  };
}

/** Toward the nearest enemy, or away, by a share of the move. */
function edging(share: number): Gambit {
  return going(0, (unit, enemy, board) =>
    along(unit, heading(bearing(unit, enemy)), share * moveLeft(board, unit)),
  );
}

function charging(rank: number): Gambit {
  return (board, unit) => {
    const target = enemiesOf(board, unit)[rank]?.id;
    return [!!target && { type: "declareCharge", unit: unit.id, target }];
  };
}

const MOVES = [
  stand,
  going(0, (_, enemy) => enemy),
  going(1, (_, enemy) => enemy),
  edging(-0.5),
  going(0, flankPost),
  edging(0.4),
];

/** The most promising first, since a search may not get to the last. */
export const GAMBITS: Partial<Record<Step, readonly Gambit[]>> = {
  charge: [refrain, charging(0), charging(1)],
  firstMove: MOVES,
  secondMove: MOVES,
};
