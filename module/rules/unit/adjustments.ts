import type { Modifier } from "../battle/events.ts";
import type { AdjustedStat } from "./status.ts";
import type { Unit } from "./unit.ts";

/** The GM's named modifiers on one stat. */
export function adjustmentsOf(unit: Unit, stat: AdjustedStat): Modifier[] {
  return unit.adjustments
    .filter((adjustment) => adjustment.stat === stat)
    .map(({ name, value }) => ({ rule: null, reason: "adjustment", name, value }));
}
