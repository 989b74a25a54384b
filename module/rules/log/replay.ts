import { MutableBoard, type Board } from "../battle/board.ts";
import type { BattleEvent } from "../battle/events.ts";
import type { Order } from "../battle/orders.ts";
import { resolveOrder, type Outcome, type ResolveOptions } from "../battle/resolve.ts";
import { LOG_FORMAT, type BattleLog, type LogEntry, type PlayedOrder } from "./log.ts";
import { withSnapshot } from "./snapshot.ts";

/** As `resolveOrder`, with the order's entry for the log. A refused order is not to be logged. */
export function recordOrder(
  board: MutableBoard,
  order: Order,
  { dice, newId, overrule }: ResolveOptions,
): { outcome: Outcome; entry: PlayedOrder } {
  const entry: PlayedOrder = { order, ...(overrule && { overrule }) };
  const outcome = resolveOrder(board, order, {
    overrule,
    dice(count, faces) {
      const rolls = dice(count, faces);
      for (const roll of rolls) (entry.dice ??= []).push(roll);
      return rolls;
    },
    newId:
      newId &&
      ((): string => {
        const id = newId();
        (entry.ids ??= []).push(id);
        return id;
      }),
  });
  return { outcome, entry };
}

function replayOrder(
  board: MutableBoard,
  { order, overrule, dice = [], ids }: PlayedOrder,
): BattleEvent[] {
  let [rolled, named] = [0, 0];
  const outcome = resolveOrder(board, order, {
    overrule,
    dice(count, faces) {
      const rolls = dice.slice(rolled, (rolled += count));
      if (rolls.length < count) throw new Error("it has too few dice");
      const bad = rolls.findIndex((roll) => !Number.isInteger(roll) || roll < 1 || roll > faces);
      if (bad >= 0) throw new Error(`a d${faces} cannot roll ${rolls[bad]}`);
      return rolls;
    },
    newId:
      ids &&
      ((): string => {
        if (named === ids.length) throw new Error("it has too few ids");
        return ids[named++];
      }),
  });
  if (outcome.refusal) throw new Error(`its order is refused (${outcome.refusal.reason})`);
  if (rolled < dice.length) throw new Error("it has too many dice");
  return outcome.events;
}

/** The battle just after an entry. The board moves on with the replay. */
export interface ReplayStep {
  entry: LogEntry;
  events: BattleEvent[];
  board: Board;
}

/** Plays a log again, an entry at a time. It throws at an entry that does not fit. */
export function* replaySteps({ format, opening, entries }: BattleLog): Generator<ReplayStep> {
  if (format !== LOG_FORMAT) {
    throw new Error(`The log has format ${format}, and this release reads format ${LOG_FORMAT}`);
  }
  let board = new MutableBoard(opening);
  for (const [at, entry] of entries.entries()) {
    let events: BattleEvent[] = [];
    try {
      if ("snapshot" in entry)
        board = new MutableBoard(withSnapshot(board.state(), entry.snapshot));
      else events = replayOrder(board, entry);
    } catch (cause) {
      throw new Error(`The log's entry ${at + 1}: ${(cause as Error).message}`, { cause });
    }
    yield { entry, events, board };
  }
}

/** The battle at the end of its log. */
export function replay(log: BattleLog): Board {
  let last: Board | undefined;
  for (const { board } of replaySteps(log)) last = board;
  return last ?? new MutableBoard(log.opening);
}
