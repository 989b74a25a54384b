import { exitsOf } from "../rules/objective/objective.ts";
import { movingSide } from "../rules/turn/steps.ts";
import { isHero } from "../rules/unit/profile.ts";
import { GENERAL, general } from "./general.ts";
import type { Level } from "./levels.ts";
import type { Player } from "./player.ts";
import { searching } from "./master.ts";

/** Each of the novice's units sits out one turn in this many. */
const DITHERS_EVERY = 2;

/**
 * A beginner's faults: it walks into any fight, its units arrive one by one, and it forgets to
 * rally them, to shoot as it moves and to bring up its heroes.
 */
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
    *propose(board, unit) {
      const { turn } = board.battle;
      const place = board
        .units()
        .filter(({ side }) => side === unit.side)
        .indexOf(unit);
      if (turn && (turn + place) % DITHERS_EVERY === 0) return;
      const isMoving = !!movingSide(board.battle);
      if (isMoving && isHero(unit.profile) && !exitsOf(board.battle, unit).length) return;
      const forgets = isMoving ? ["shoot", "rally"] : [];
      for (const proposal of rash.propose(board, unit)) {
        yield [proposal || []].flat().filter(({ type }) => !forgets.includes(type));
      }
    },
  };
}

/** The one planner, at each level. */
export const PLAYERS: Record<Level, Player> = {
  novice: novice(),
  veteran: GENERAL,
  master: searching(GENERAL),
};
