/** How the planner plays. Each level is a choice of these, or a search among several. */
export interface Tactics {
  /** The share of its worth that a unit will expect to lose by a melee, and still go in. */
  daring: number;
  /** Inches short of an enemy at which a unit halts, if it cannot reach it in this move. */
  standOff: number;
  /** Up to this turn, troops with no objective hold their ground and let the enemy come. */
  waitsUntil: number;
  charges: boolean;
  /** Whether it goes round to the flank of an enemy who is fighting already. */
  flanks: boolean;
  casts: boolean;
  /** Whether it chooses formations, frontages and forms to fight in, and forces marches. */
  drills: boolean;
}

export const SOUND_TACTICS: Tactics = {
  daring: 0,
  standOff: 2.5,
  waitsUntil: 0,
  charges: true,
  flanks: true,
  casts: true,
  drills: true,
};
