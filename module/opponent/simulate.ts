import type { BattleState } from "../rules/battle/state.ts";
import { seededDice } from "../rules/dice.ts";
import { tallies } from "../rules/turn/victory.ts";
import type { SideId } from "../rules/unit/record.ts";
import { GENERAL } from "./general.ts";
import { playOut } from "./play-out.ts";

/** How one battle between two computer opponents came out. */
export interface Trial {
  winner: SideId | null;
  turns: number;
  /** The share of each side's figures that fell. */
  losses: Record<SideId, number>;
}

/** Battles from one state, one at a time. The same seed gives the same battles. */
export function* trials(state: BattleState, battles: number, seed: number): Generator<Trial> {
  const dice = seededDice(seed);
  for (let battle = 0; battle < battles; battle++) {
    const board = playOut(state, { a: GENERAL, b: GENERAL }, dice);
    const { a, b } = tallies(board);
    const losses = { a: a.lost / (a.figures || 1), b: b.lost / (b.figures || 1) };
    yield { winner: board.battle.result!.winner, turns: board.battle.turn, losses };
  }
}
