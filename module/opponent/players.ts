import { GENERAL, general } from "./general.ts";
import type { Level } from "./levels.ts";
import type { Player } from "./player.ts";
import { searching } from "./search.ts";

/** Each of the novice's units sits out one turn in this many. */
const DITHERS_EVERY = 2;

/** A beginner's faults: it walks into any fight, head on, and its units arrive one by one. */
function novice(): Player {
  const rash = general({
    daring: 1,
    standOff: 1,
    charges: false,
    drills: false,
    changesForm: false,
  });
  return {
    ...rash,
    chooseFirst: (_board, side) => side,
    propose(board, unit) {
      const { turn } = board.battle;
      const place = board
        .units()
        .filter(({ side }) => side === unit.side)
        .indexOf(unit);
      return turn && (turn + place) % DITHERS_EVERY === 0 ? [] : rash.propose(board, unit);
    },
  };
}

/** The one planner, at each level. */
export const PLAYERS: Record<Level, Player> = {
  novice: novice(),
  veteran: GENERAL,
  master: searching(GENERAL, general({ findsWays: false })),
};
