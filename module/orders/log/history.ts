import { worldIsNewer } from "../../data/migrations/format.ts";
import { battles } from "../battles.ts";
import { changeCount } from "../changes.ts";
import type { Report } from "../report.ts";
import { OUTSIDE_BATTLE, recordsOf } from "./journal.ts";
import type { LoggedOrder, LogRecord, UndoRecord } from "./records.ts";

export type StandingOrder = LoggedOrder & { undo: UndoRecord };

let cache = { count: -1, records: [] as LogRecord[], orders: new Map<string, LoggedOrder>() };

/** By id, each log's oldest first: the orders not undone, but for those of battles that have ended. */
function history(): Map<string, LoggedOrder> {
  if (cache.count === changeCount()) return cache.orders;
  const keys = worldIsNewer() ? [] : [OUTSIDE_BATTLE, ...battles().map(({ id }) => id!)];
  const records = ([] as LogRecord[]).concat(...keys.map(recordsOf));
  // Most changes only add a record to the end.
  const continues = cache.records.every((record, at) => record === records[at]);
  const orders = continues ? cache.orders : new Map<string, LoggedOrder>();
  for (const { given, undoes } of records.slice(continues ? cache.records.length : 0)) {
    if (given) orders.set(given.order, given);
    if (undoes) orders.delete(undoes);
  }
  cache = { count: changeCount(), records, orders };
  return orders;
}

export function loggedOrder(id: string): LoggedOrder | undefined {
  return history().get(id);
}

/** The orders of a battle or a match that have an Undo and have not been undone, oldest first. */
export function standingOrders(scope: string): StandingOrder[] {
  return [...history().values()].filter(
    (order): order is StandingOrder => order.scope === scope && !!order.undo,
  );
}

/** ambush.conceal: only what this user's own cards of an order tell. */
export function reportsOf(order: LoggedOrder | undefined): Report[] {
  return (order?.cards ?? []).flatMap(({ kind, data, whisper }) => {
    const isTold = !whisper?.length || whisper.includes(game.user!.id!);
    return kind === "battle" && isTold ? (data as Report) : [];
  });
}
