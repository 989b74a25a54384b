import { battleOn } from "../headless/battle.ts";
import { MutableBoard } from "../rules/battle/board.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { seededDice } from "../rules/dice.ts";
import { newLog } from "../rules/log/log.ts";
import { tallies } from "../rules/turn/victory.ts";
import type { SideId } from "../rules/unit/record.ts";
import type { Level } from "./levels.ts";

/** How one battle between two computer opponents came out. */
export interface Trial {
  winner: SideId | null;
  turns: number;
  /** The share of each side's figures that fell. */
  losses: Record<SideId, number>;
}

/** Battles from one state, one at a time. The same seed gives the same battles. */
export function* trials(
  state: BattleState,
  battles: number,
  seed: number,
  levels: Partial<Record<SideId, Level>> = {},
): Generator<Trial> {
  const dice = seededDice(seed);
  for (let played = 0; played < battles; played++) {
    const board = new MutableBoard(state);
    const battle = battleOn(board, newLog(state), dice);
    while (!board.battle.result) {
      const [side] = battle.waitingFor();
      if (side) battle.playStep(side, levels[side]);
      else battle.give({ type: "closeStep" });
    }
    const { a, b } = tallies(board);
    const losses = { a: a.lost / (a.figures || 1), b: b.lost / (b.figures || 1) };
    yield { winner: board.battle.result.winner, turns: board.battle.turn, losses };
  }
}
