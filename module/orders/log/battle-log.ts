import type { BattleState } from "../../rules/battle/state.ts";
import { newLog, type BattleLog, type LogEntry, type PlayedOrder } from "../../rules/log/log.ts";
import { snapshotOf, type Snapshot } from "../../rules/log/snapshot.ts";
import { battleById, battleModelOf } from "../battles.ts";
import { sidesOf } from "../players.ts";
import { stateOf } from "../read-battle.ts";
import { recordsOf } from "./journal.ts";

/** An order as the rules played it, and the state in which they left the battle. */
export interface Played {
  entry: PlayedOrder;
  after: BattleState;
}

/** Where a replay of each battle stands after the last order that this tab played. */
const heads = new WeakMap<CombatDoc, { order: string; state: BattleState }>();

/**
 * The snapshot that brings a replay up to the documents, whatever has changed them.
 * It is the whole state where the log is new, or was last written by another tab.
 */
function catchUp(combat: CombatDoc): LogEntry[] {
  const head = heads.get(combat);
  const last = recordsOf(combat.id!).findLast(({ entries }) => entries);
  const known = head?.order === last?.given?.order ? head?.state : undefined;
  const snapshot = snapshotOf(known, stateOf(combat));
  return snapshot ? [{ snapshot }] : [];
}

/** The entries for an order that is about to be written. */
export function entriesFor(combat: CombatDoc, order: string, { entry, after }: Played): LogEntry[] {
  const entries = [...catchUp(combat), entry];
  heads.set(combat, { order, state: after });
  return entries;
}

/** A battle's entries, up to its present state while it lasts. The first is a whole snapshot. */
export function allEntries(combatId: string): LogEntry[] {
  const combat = battleById(combatId);
  const stored = recordsOf(combatId).flatMap(({ entries = [] }) => entries);
  return combat ? [...stored, ...catchUp(combat)] : stored;
}

/** A log holds both sides' secrets, which last while its battle is undecided. */
export function mayReadLog(combat: CombatDoc | undefined): boolean {
  return !combat || !!battleModelOf(combat).result || sidesOf(combat).length === 2;
}

export function readLog(combatId: string): BattleLog | null {
  const [first, ...entries] = structuredClone(allEntries(combatId));
  if (!first) return null;
  const { unitIds, ...opening } = (first as { snapshot: Snapshot }).snapshot;
  return { ...newLog(opening as BattleState), entries };
}
