/** What each piece of planning counts for, in proportion to the time that it takes. */
const WORK = {
  order: 90,
  march: 100,
  choice: 30,
  volley: 100,
  manoeuvre: 25,
  runPastTerrain: 5,
  runPastUnit: 0.25,
};

let done = 0;

export function countWork(piece: keyof typeof WORK): void {
  done += WORK[piece];
}

/** All the planning so far. A search goes by this and not by the clock, so that a seed repeats. */
export function workDone(): number {
  return done;
}
