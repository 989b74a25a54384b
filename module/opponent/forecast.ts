import type { SideId } from "../rules/unit/record.ts";
import type { Trial } from "./simulate.ts";

/** What a forecast may be asked for, in its window and on the command line alike. */
export const FORECAST_TERMS = {
  battles: { initial: 200, min: 1, max: 100_000 },
  seed: { initial: 1, min: 0, max: 2 ** 32 - 1 },
};

export interface Score {
  battles: number;
  wins: Record<SideId, number>;
  draws: number;
}

export function scoreOf(trials: Iterable<Trial>): Score {
  const score = { battles: 0, wins: { a: 0, b: 0 }, draws: 0 };
  for (const { winner } of trials) {
    score.battles++;
    if (winner) score.wins[winner]++;
    else score.draws++;
  }
  return score;
}
