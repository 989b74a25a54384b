import type { Step } from "../rules/battle/state.ts";
import type { Dice } from "../rules/dice.ts";
import { MORALE_DICE } from "../rules/morale/check.ts";

/** One way in which the dice might fall. Every plan of a search meets the same ones. */
export interface Trial {
  /** Every check, and the initiative. They differ by an odd number, so that chargers make no tie. */
  pair: [number, number];
  /** Other dice fall evenly over their faces, each so far into its share of them. */
  offset: number;
  /** Whether the next turn is played too. */
  isLong: boolean;
}

/** Every change of plan meets the heats, and those that do well in them meet the finals. */
export interface Trials {
  heats: readonly Trial[];
  finals: readonly Trial[];
  /** The lead, in shares of an army, that the heats alone make sure. Each final lessens it. */
  sure: number;
  /** How far behind a plan may be after the heats, and go on. Each final lessens that too. */
  patience: number;
  /** The least lead for which the best plan so far is given up. */
  margin: number;
}

function short(one: number, other: number, offset: number): Trial {
  return { pair: [one, other], offset, isLong: false };
}

function long(...dice: Parameters<typeof short>): Trial {
  return { ...short(...dice), isLong: true };
}

const EITHER_FIRST = [short(3, 8, 0.45), short(8, 3, 0.55)];

const MARGIN = 0.004;

const OF_A_LINE: Trials = {
  heats: EITHER_FIRST,
  finals: [short(4, 9, 0.68), short(7, 2, 0.35), long(2, 7, 0.5), long(9, 4, 0.6)],
  sure: 0.06,
  patience: 0,
  margin: MARGIN,
};

/** A charge may fail its check, or win the initiative, so these pairs are spread as real ones are. */
const OF_CHARGES: Trials = {
  heats: EITHER_FIRST,
  finals: [
    short(8, 7, 0.62),
    short(3, 4, 0.35),
    long(5, 8, 0.5),
    long(6, 3, 0.4),
    short(8, 9, 0.7),
    short(3, 2, 0.58),
    long(2, 9, 0.6),
    short(9, 6, 0.3),
    long(7, 4, 0.52),
    short(4, 5, 0.44),
    long(5, 10, 0.42),
    long(8, 1, 0.64),
  ],
  sure: 0.08,
  patience: 0.004,
  margin: MARGIN,
};

/** There are only two plans to try. A search gains more by the first move, so the second must lead well. */
const OF_INITIATIVE: Trials = { ...OF_CHARGES, patience: 0.03, margin: 0.015 };

/** The rest of a turn owes little to chance, so one heat is enough. */
const OF_MOVES: Trials = {
  heats: [short(3, 8, 0.5)],
  finals: [long(9, 4, 0.38), long(3, 8, 0.62), long(7, 2, 0.55), long(4, 9, 0.42)],
  sure: 0.025,
  patience: 0.004,
  margin: MARGIN,
};

const TRIALS: Partial<Record<Step, Trials>> = {
  deployment: OF_A_LINE,
  charge: OF_CHARGES,
  initiative: OF_INITIATIVE,
};

export function trialsFor(step: Step): Trials {
  return TRIALS[step] ?? OF_MOVES;
}

export function diceOf({ pair, offset }: Trial): Dice {
  return (count, faces) =>
    count === MORALE_DICE.count && faces === MORALE_DICE.faces
      ? [...pair]
      : Array.from({ length: count }, (_, die) => 1 + Math.floor((faces * (die + offset)) / count));
}
