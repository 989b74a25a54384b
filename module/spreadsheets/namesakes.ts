import type { RosterEntry } from "../rules/army/roster-entry.ts";
import { groupBy } from "../rules/group-by.ts";
import { statedKind, type Described } from "./guesses.ts";

/** A unit that is already where a roster's army would go. */
export interface Existing {
  id: string;
  entry: RosterEntry;
}

/** The unit that each row names, unless it states another type. Namesakes pair off in order. */
export function namesakes(
  rows: readonly Described[],
  units: readonly Existing[],
): Map<Described, Existing> {
  const waiting = groupBy(units, ({ entry }) => entry.name.toLowerCase());
  const pairs = new Map<Described, Existing>();
  for (const described of units.length ? rows : []) {
    const { cells } = described.row;
    const kind = statedKind(cells, Boolean(described.animal));
    const named = waiting.get(cells.name?.toLowerCase() ?? "") ?? [];
    const index = named.findIndex(({ entry }) => entry.kind === (kind ?? entry.kind));
    if (index >= 0) pairs.set(described, named.splice(index, 1)[0]);
  }
  return pairs;
}
