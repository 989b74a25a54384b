import { worldIsNewer } from "../../data/migrations/format.ts";
import { battles } from "../battles.ts";
import { changeCount } from "../changes.ts";
import type { Report } from "../report.ts";
import { OUTSIDE_BATTLE, recordsOf } from "./journal.ts";
import type { LoggedOrder, LogRecord, UndoRecord } from "./records.ts";

export type StandingOrder = LoggedOrder & { undo: UndoRecord };

/** The orders not undone, but for those of battles that have ended. */
interface History {
  byId: Map<string, LoggedOrder>;
  /** Those that have an Undo, by their scope and oldest first. */
  standing: Map<string | null, StandingOrder[]>;
}

function newHistory(): History {
  return { byId: new Map(), standing: new Map() };
}

function addTo({ byId, standing }: History, { given, undoes }: LogRecord): void {
  if (given) byId.set(given.order, given);
  if (given?.undo) {
    if (!standing.has(given.scope)) standing.set(given.scope, []);
    standing.get(given.scope)!.push(given as StandingOrder);
  }
  const undone = byId.get(undoes ?? "");
  if (!undone) return;
  byId.delete(undone.order);
  standing.set(undone.scope, standing.get(undone.scope)?.filter((it) => it !== undone) ?? []);
}

let cache = { count: -1, records: [] as LogRecord[], history: newHistory() };

function currentHistory(): History {
  if (cache.count === changeCount()) return cache.history;
  const keys = worldIsNewer() ? [] : [OUTSIDE_BATTLE, ...battles().map(({ id }) => id!)];
  const records = ([] as LogRecord[]).concat(...keys.map(recordsOf));
  // Most changes only add a record to the end.
  const continues = cache.records.every((record, at) => record === records[at]);
  const history = continues ? cache.history : newHistory();
  for (const record of records.slice(continues ? cache.records.length : 0)) addTo(history, record);
  cache = { count: changeCount(), records, history };
  return history;
}

export function loggedOrder(id: string): LoggedOrder | undefined {
  return currentHistory().byId.get(id);
}

/**
 * The orders of a battle or a match that have an Undo and have not been undone, oldest first.
 * Later orders may be added to the list.
 */
export function standingOrders(scope: string): readonly StandingOrder[] {
  return currentHistory().standing.get(scope) ?? [];
}

/** ambush.conceal: only what this user's own cards of an order tell. */
export function reportsOf(order: LoggedOrder | undefined): Report[] {
  return (order?.cards ?? []).flatMap(({ kind, data, whisper }) => {
    const isTold = !whisper?.length || whisper.includes(game.user!.id!);
    return kind === "battle" && isTold ? (data as Report) : [];
  });
}
