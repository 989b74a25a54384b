import { GENERAL } from "../../module/opponent/general.ts";
import { sideToPlay } from "../../module/opponent/play-out.ts";
import { ordersFor } from "../../module/opponent/player.ts";
import { MutableBoard } from "../../module/rules/battle/board.ts";
import type { Order } from "../../module/rules/battle/orders.ts";
import { resolveOrder } from "../../module/rules/battle/resolve.ts";
import type { BattleState, Step } from "../../module/rules/battle/state.ts";
import { seededDice, type Dice } from "../../module/rules/dice.ts";

export interface RecordedOrder {
  order: Order;
  step: Step;
  rolls: Record<`d${number}`, number[]>[];
  closesStep: boolean;
  /** How many units it changes. */
  touches: number;
}

/** The coming turn as the computer plays both sides, so that it can be given again order by order. */
export function recordTurn(state: BattleState, seed: number): RecordedOrder[] {
  const board = new MutableBoard(state);
  const source = seededDice(seed);
  const recorded: RecordedOrder[] = [];
  const give = (order: Order): void => {
    const { step } = board.battle;
    const rolls: RecordedOrder["rolls"] = [];
    const dice: Dice = (count, faces) => {
      const results = source(count, faces);
      rolls.push({ [`d${faces}`]: [...results] });
      return results;
    };
    const outcome = resolveOrder(board, order, { dice });
    if (outcome.refusal) throw new Error(`${order.type} was refused: ${outcome.refusal.reason}`);
    const closesStep = outcome.events.some(({ type }) => type === "stepClosed");
    recorded.push({ order, step, rolls, closesStep, touches: outcome.changes.units.length });
  };
  if (board.battle.step === "deployment") give({ type: "closeStep" });
  const { turn } = board.battle;
  while (board.battle.turn === turn && !board.battle.result) {
    for (const order of ordersFor(() => board, sideToPlay(board), GENERAL)) give(order);
  }
  return recorded;
}
