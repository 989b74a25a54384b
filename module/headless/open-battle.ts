import * as v from "valibot";
import { FORECAST_TERMS } from "../opponent/forecast.ts";
import { MutableBoard } from "../rules/battle/board.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { seededDice } from "../rules/dice.ts";
import { newLog, type BattleLog } from "../rules/log/log.ts";
import { replay } from "../rules/log/replay.ts";
import { logSchema } from "../rules/log/schema.ts";
import { battleOn, type Battle } from "./battle.ts";
import { faultOf } from "./reasons.ts";

export interface BattleOptions {
  /** A whole number from 0 to 2³² − 1. The same seed and orders give the same battle. */
  seed?: number;
}

/** With its seed, a replayed battle rolls on as the first one would have. */
type SeededLog = BattleLog & BattleOptions;

const SEEDS = FORECAST_TERMS.seed;

function resume(board: MutableBoard, log: BattleLog, seed: number): Battle {
  if (!Number.isInteger(seed) || seed < SEEDS.min || seed > SEEDS.max) {
    throw new RangeError(`A seed is a whole number from ${SEEDS.min} to ${SEEDS.max}.`);
  }
  const dice = seededDice(seed);
  // A die takes one number from the generator, whatever its faces.
  for (const entry of log.entries) if ("dice" in entry) dice(entry.dice?.length ?? 0, 2);
  const seeded: SeededLog = { ...log, seed };
  return battleOn(board, seeded, dice);
}

export function startBattle(
  opening: BattleState,
  { seed = SEEDS.initial }: BattleOptions = {},
): Battle {
  return resume(new MutableBoard(opening), newLog(opening), seed);
}

/** The battle at the end of a log, ready to play on. It throws at the log's first fault. */
export function replayBattle(log: BattleLog, { seed }: BattleOptions = {}): Battle {
  const { issues } = v.safeParse(logSchema, log, { abortEarly: true });
  if (issues) throw new Error(faultOf("log", issues));
  const own: SeededLog = structuredClone(log);
  return resume(replay(own).fork(), own, seed ?? own.seed ?? SEEDS.initial);
}
