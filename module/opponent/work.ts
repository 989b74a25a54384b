/** What each piece of planning counts for, in proportion to the time that it takes. */
const WORK = { order: 400, manoeuvre: 50, runPastTerrain: 8, runPastUnit: 1 };

let done = 0;

export function countWork(piece: keyof typeof WORK): void {
  done += WORK[piece];
}

/** All the planning so far. A search goes by this and not by the clock, so that a seed repeats. */
export function workDone(): number {
  return done;
}
