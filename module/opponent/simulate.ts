import type { BattleState } from "../rules/battle/state.ts";
import { seededDice } from "../rules/dice.ts";
import { tallies } from "../rules/turn/victory.ts";
import type { SideId } from "../rules/unit/record.ts";
import { DEFAULT_LEVEL, type Level } from "./levels.ts";
import { OpeningBook } from "./opening-book.ts";
import { playOut } from "./play-out.ts";
import { PLAYERS } from "./players.ts";

/** How one battle between two computer opponents came out. */
export interface Trial {
  winner: SideId | null;
  turns: number;
  /** The share of each side's figures that fell. */
  losses: Record<SideId, number>;
}

/** An odd step, far from any power of two, so that neighbouring seeds share no battle. */
const SEED_STRIDE = 0x9e3779b9;

/** One battle of a series. It has dice of its own, so a series can be shared among workers. */
function trial(book: OpeningBook, seed: number, index: number): Trial {
  const dice = seededDice((seed + Math.imul(index, SEED_STRIDE)) >>> 0);
  const board = playOut(book.open(dice), book.players, dice);
  const armies = tallies(board);
  const lossOf = (side: SideId): number => armies[side].lost / (armies[side].figures || 1);
  const { result, turn } = board.battle;
  return { winner: result!.winner, turns: turn, losses: { a: lossOf("a"), b: lossOf("b") } };
}

/** A series of battles from one state. The same seed gives the same battles. */
export interface Series {
  state: BattleState;
  battles: number;
  seed: number;
  levels?: Partial<Record<SideId, Level>>;
}

/** One worker's part of a series: every `stride`th battle from `first`. */
export interface Share extends Series {
  first: number;
  stride: number;
}

export function* trialsOf({
  state,
  battles,
  seed,
  levels: { a = DEFAULT_LEVEL, b = DEFAULT_LEVEL } = {},
  first,
  stride,
}: Share): Generator<Trial> {
  const book = new OpeningBook(state, { a: PLAYERS[a], b: PLAYERS[b] });
  for (let index = first; index < battles; index += stride) yield trial(book, seed, index);
}

/** The whole of a series, one battle at a time. */
export function trials(state: BattleState, battles: number, seed: number): Generator<Trial> {
  return trialsOf({ state, battles, seed, first: 0, stride: 1 });
}
