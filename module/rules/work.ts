/** What each piece of planning counts for: about the microseconds that it takes on a slow machine. */
const WORK = {
  order: 120,
  march: 75,
  choice: 20,
  volley: 75,
  manoeuvre: 35,
  runPastTerrain: 3.5,
  runPastUnit: 0.5,
  turning: 0.125,
};

let done = 0;

export function countWork(piece: keyof typeof WORK, times: number = 1): void {
  done += WORK[piece] * times;
}

/** All the planning so far. A search goes by this and not by the clock, so that a seed repeats. */
export function workDone(): number {
  return done;
}
