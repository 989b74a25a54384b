import { pointsOf } from "../rules/army/points.ts";
import type { RosterEntry } from "../rules/army/roster-entry.ts";
import type { RulesTable } from "../rules/table/rules-table.ts";
import type { Row } from "./row.ts";

/** Its one price could be a figure's or the unit's. */
export function hasLoosePrice(
  { cells, table, isExported }: Row,
  { figures }: RosterEntry,
): boolean {
  const isLoose = table.header.loose.has("points") && !table.header.known.has("total");
  const isAlone = cells.points !== undefined && cells.total === undefined;
  return isLoose && isAlone && figures > 1 && !isExported;
}

const MOST_WEIGHED = 50;

/** Whether most of these units' points are nearer to what the unit is worth than to one figure. */
export function arePricedWhole(entries: readonly RosterEntry[], rules: RulesTable): boolean {
  const weighed = entries.slice(0, MOST_WEIGHED);
  const dear = weighed.filter((it) => it.points > pointsOf(it, rules) * Math.sqrt(it.figures));
  return dear.length > weighed.length / 2;
}
