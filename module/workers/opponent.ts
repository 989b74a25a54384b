import type { Level } from "../opponent/levels.ts";
import { ordersFor } from "../opponent/player.ts";
import { PLAYERS } from "../opponent/players.ts";
import { MutableBoard, type Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { Force } from "../rules/turn/side-commands.ts";

export interface OrderRequest {
  /** The battle's id. Each battle has one plan at a time. */
  battle: string;
  /** The battle as the side sees it. */
  state: BattleState;
  force: Force;
  level: Level;
  /** Whether to plan the step anew, and not go on from the last order. */
  afresh: boolean;
}

const plans = new Map<string, Generator<Order>>();
let view: Board;

addEventListener("message", ({ data }: MessageEvent<OrderRequest>) => {
  const { battle, state, force, level, afresh } = data;
  view = new MutableBoard(state);
  if (afresh || !plans.has(battle)) {
    plans.set(
      battle,
      ordersFor(() => view, force.side, PLAYERS[level], force.command),
    );
  }
  postMessage(plans.get(battle)!.next().value);
});
