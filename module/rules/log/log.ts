import type { Order } from "../battle/orders.ts";
import type { BattleState } from "../battle/state.ts";
import type { Snapshot } from "./snapshot.ts";

export const LOG_FORMAT = 1;

/** An order, with all that it needs to come out the same again. */
export interface PlayedOrder {
  order: Order;
  overrule?: true;
  /** Every die, in the order rolled. */
  dice?: number[];
  /** The ids given to new units and areas. Left out where the rules numbered them. */
  ids?: string[];
}

/** A snapshot stands for whatever changed the battle past the rules: a hand edit, or an Undo. */
export type LogEntry = PlayedOrder | { snapshot: Snapshot };

/** A whole battle as plain data. It holds both sides' secrets. */
export interface BattleLog {
  format: number;
  opening: BattleState;
  entries: LogEntry[];
}

export function newLog(opening: BattleState): BattleLog {
  return { format: LOG_FORMAT, opening, entries: [] };
}
