/** What each piece of planning counts for, in proportion to the time that it takes. */
const WORK = {
  order: 100,
  march: 85,
  choice: 35,
  volley: 80,
  manoeuvre: 30,
  runPastTerrain: 5,
  runPastUnit: 0.5,
};

let done = 0;

export function countWork(piece: keyof typeof WORK): void {
  done += WORK[piece];
}

/** All the planning so far. A search goes by this and not by the clock, so that a seed repeats. */
export function workDone(): number {
  return done;
}
