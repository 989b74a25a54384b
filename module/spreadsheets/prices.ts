import { pointsOf } from "../rules/army/points.ts";
import type { RosterEntry } from "../rules/army/roster-entry.ts";
import type { HouseRules } from "../rules/house-rules/house-rules.ts";
import type { Row } from "./row.ts";

/** Its one price could be a figure's or the unit's. */
export function hasLoosePrice(
  { cells, block, isExported }: Row,
  { figures }: RosterEntry,
): boolean {
  const isLoose = block.header.loose.has("points") && !block.header.known.has("total");
  const isAlone = cells.points !== undefined && cells.total === undefined;
  return isLoose && isAlone && figures > 1 && !isExported;
}

const MOST_WEIGHED = 50;

/** Whether most of these units' points are nearer to what the unit is worth than to one figure. */
export function arePricedWhole(entries: readonly RosterEntry[], rules: HouseRules): boolean {
  const weighed = entries.slice(0, MOST_WEIGHED);
  const dear = weighed.filter((it) => it.points > pointsOf(it, rules) * Math.sqrt(it.figures));
  return dear.length > weighed.length / 2;
}
