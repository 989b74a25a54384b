import type { Queue } from "./queue.ts";

/** How the planner plays. Each level is a choice of these, or a search among several. */
export interface Tactics {
  /** The share of their worth that troops will expect to lose by a melee, and still go in. */
  daring: number;
  /** Inches short of an enemy at which a unit halts, if it cannot reach it in this move. */
  standOff: number;
  charges: boolean;
  casts: boolean;
  /** Whether it chooses formations and frontages to fight in, turns to a flank, and forces marches. */
  drills: boolean;
  /** Whether its knights become jaguars and eagles. */
  changesForm: boolean;
  /** The queue that its units keep at obstacles, in this one step. */
  queue?: Queue;
}

export const SOUND_TACTICS: Tactics = {
  daring: 0.04,
  standOff: 2.5,
  charges: true,
  casts: true,
  drills: true,
  changesForm: true,
};
