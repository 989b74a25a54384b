import * as v from "valibot";
import { DEFAULT_LEVEL, LEVELS, type Level } from "../opponent/levels.ts";
import { playSide, sideToPlay } from "../opponent/play-out.ts";
import { PLAYERS } from "../opponent/players.ts";
import type { Board, MutableBoard } from "../rules/battle/board.ts";
import { legalOrders } from "../rules/battle/commands.ts";
import type { BattleEvent } from "../rules/battle/events.ts";
import { orderSchema, previewManoeuvre, type Order } from "../rules/battle/orders.ts";
import { refusalOf, type Outcome } from "../rules/battle/resolve.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { boardSeenBy } from "../rules/battle/view.ts";
import type { Dice } from "../rules/dice.ts";
import type { BattleLog } from "../rules/log/log.ts";
import { recordOrder } from "../rules/log/replay.ts";
import { isAttackOrder } from "../rules/odds/attack-orders.ts";
import { meleeOdds, oddsOf } from "../rules/odds/order-odds.ts";
import type { Odds, UnitOdds } from "../rules/odds/unit-odds.ts";
import { commandsAwaited, waitingFor } from "../rules/turn/to-do.ts";
import { SIDE_IDS, type SideId } from "../rules/unit/record.ts";
import { isPresent } from "../rules/unit/unit.ts";
import { faultOf, reasonOf } from "./reasons.ts";

export type OrderResult = { done: true; events: BattleEvent[] } | { done: false; reason: string };

export interface OrderOdds {
  /** Empty for an order that leads to no attack. */
  outcomes: UnitOdds[];
  /** For a charge: the chance that it starts. The outcomes are the melee's, if it strikes home. */
  starts?: number;
  /** Why the order would be refused. */
  reason?: string;
}

/** A battle without Foundry. Whatever it returns is a copy. */
export interface Battle {
  /** The whole battle, or only what one side may know. */
  state(side?: SideId): BattleState;
  /** The sides that have still to act in this step; none once the battle has its result. */
  waitingFor(): SideId[];
  /** The ids of a side's commands that have still to act; `""` is its main body. */
  commandsAwaited(side: SideId): string[];
  /** What a unit could be ordered to do now, as its side sees the battle. Places and angles are only sampled. */
  legalOrders(unit: string): Order[];
  give(order: Order, options?: { overrule?: boolean }): OrderResult;
  odds(order: Order): OrderOdds;
  /** The computer plays the rest of this step for a side or one command, if the step is waiting for it. */
  playStep(side: SideId, level?: Level, command?: string): void;
  log(): BattleLog;
}

function checkChoice(what: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new RangeError(`The ${what} "${value}" is not one of: ${choices.join(", ")}.`);
}

function oddsFor(board: Board, order: Order): Odds | undefined {
  if (isAttackOrder(order)) return oddsOf(board, order);
  if (order.type !== "move" && order.type !== "wheel") return undefined;
  const { contact, end } = previewManoeuvre(board, order);
  return contact ? meleeOdds(board, end) : undefined;
}

/** `board` must be the battle at the end of `log`. Both move on with each order. */
export function battleOn(board: MutableBoard, log: BattleLog, dice: Dice): Battle {
  function carryOut(order: Order, overrule: boolean): Outcome {
    const { outcome, entry } = recordOrder(board, order, { dice, overrule });
    if (!outcome.refusal) log.entries.push(entry);
    return outcome;
  }

  return {
    state(side) {
      if (side !== undefined) checkChoice("side", side, SIDE_IDS);
      return structuredClone((side ? boardSeenBy(board, side) : board).state());
    },

    waitingFor() {
      const sides = waitingFor(board);
      return sides.length > 1 && sideToPlay(board, sides) !== sides[0] ? sides.reverse() : sides;
    },

    commandsAwaited(side) {
      checkChoice("side", side, SIDE_IDS);
      return commandsAwaited(board, side);
    },

    legalOrders(id) {
      const side = board.find(id)?.side;
      if (!side) return [];
      const seen = boardSeenBy(board, side);
      return structuredClone(legalOrders(seen, seen.unit(id)));
    },
    give(given, { overrule } = {}) {
      const { success, output: order, issues } = v.safeParse(orderSchema, given);
      if (!success) return { done: false, reason: faultOf("order", issues) };
      const outcome = carryOut(order, Boolean(overrule));
      if (outcome.refusal) return { done: false, reason: reasonOf(board, outcome.refusal) };
      return { done: true, events: structuredClone(outcome.events) };
    },

    odds(given) {
      const { success, output: order, issues } = v.safeParse(orderSchema, given);
      if (!success) return { outcomes: [], reason: faultOf("order", issues) };
      const unit = "unit" in order ? board.find(order.unit) : undefined;
      const seen = unit?.side ? boardSeenBy(board, unit.side) : board;
      // Units in contact have odds before the melee step too.
      const isEngaged = order.type === "melee" && unit && isPresent(unit) && !board.battle.result;
      const refusal = refusalOf(seen, order);
      const odds =
        !refusal || (isEngaged && seen.battle.step !== "melee") ? oddsFor(seen, order) : undefined;
      if (!odds) return { outcomes: [], ...(refusal && { reason: reasonOf(seen, refusal) }) };
      const { perUnit: outcomes, starts } = odds;
      return structuredClone({ outcomes, ...(starts !== undefined && { starts }) });
    },

    playStep(side, level = DEFAULT_LEVEL, command) {
      checkChoice("side", side, SIDE_IDS);
      checkChoice("level", level, LEVELS);
      const { turn, step, commands } = board.battle;
      const own = commands.filter((it) => it.side === side).map(({ id }) => id);
      if (command) checkChoice("command", command, own);
      const isDue = (): boolean =>
        board.battle.turn === turn &&
        board.battle.step === step &&
        commandsAwaited(board, side).some((it) => it === (command ?? it));
      while (isDue()) playSide(board, side, PLAYERS[level], carryOut, command);
    },

    log: () => structuredClone(log),
  };
}
