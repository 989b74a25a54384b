import { MutableBoard } from "../battle/board.ts";
import type { BattleState } from "../battle/state.ts";
import { harmTo } from "../objective/standing.ts";
import type { SideId } from "../unit/record.ts";

/** The share of each army's points that is still in the fight when a turn ends. */
interface TurnStrength extends Record<SideId, number> {
  /** 0 for the start of the battle. */
  turn: number;
}

/** From a battle's states in the order of its log. A turn that was undone leaves no trace. */
export function strengthByTurn(states: readonly BattleState[]): TurnStrength[] {
  let strengths: TurnStrength[] = [];
  const note = (state: BattleState, turn: number): void => {
    strengths = strengths.filter((it) => it.turn < turn);
    const board = new MutableBoard(state);
    strengths.push({ turn, a: 1 - harmTo(board, "a"), b: 1 - harmTo(board, "b") });
  };
  for (const [at, state] of states.entries()) {
    const { turn } = state.battle;
    if (turn > (states[at - 1]?.battle.turn ?? 0)) note(state, turn - 1);
  }
  const last = states.at(-1)!;
  note(last, last.battle.turn);
  return strengths;
}
