import { battleById } from "../battles.ts";
import type { Edit } from "../queue/edits.ts";
import type { Decision } from "../queue/kinds.ts";
import { allEntries, entriesFor } from "./battle-log.ts";
import { appendEdits, OUTSIDE_BATTLE, replacingEdits } from "./journal.ts";
import type { LoggedOrder } from "./records.ts";

/** An order as the queue knows it. */
type Receipt = Pick<LoggedOrder, "order" | "serial" | "sender"> & { rolled: boolean };

/** The writes that add an order to its log. One that tells nobody has no Undo. */
export function logEdits(decision: Decision, { rolled, ...receipt }: Receipt): Edit[] {
  const { cards, edits, final, milestone = false, vacated = [], played, undoes } = decision;
  if (!cards.length && !played && !undoes) return [];
  const { scope = null } = decision;
  const combat = battleById(scope ?? "");
  const scene = combat?.scene ?? decision.startsOn;
  const given: LoggedOrder = {
    ...receipt,
    scope,
    cards: cards.map(({ kind, data, whisper }) => ({ kind, data, whisper })),
    undo: final || !cards.length ? null : { edits, milestone, vacated, rolled },
  };
  const entries = played && entriesFor(combat!, receipt.order, played);
  return appendEdits(scene ? scope! : OUTSIDE_BATTLE, scene, { given, entries, undoes });
}

/** Every tab loads every journal, so a battle that ends keeps only what its replay needs. */
export function closingEdits({ id }: CombatDoc): Edit[] {
  return replacingEdits(id!, { entries: allEntries(id!) });
}
