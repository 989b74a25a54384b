import type { AdjustedStat, Adjustment } from "./status.ts";

export function adjustmentLimits(stat: AdjustedStat): { min: number; max: number } {
  return stat === "diceTimes" ? { min: 0, max: 10 } : { min: -99, max: 99 };
}

/** What is wrong with a modifier's value, if anything. */
export function adjustmentFault({
  stat,
  value,
}: Adjustment): "outOfRange" | "fraction" | undefined {
  const { min, max } = adjustmentLimits(stat);
  const isInRange = value >= min && value <= max;
  if (!isInRange) return "outOfRange";
  const allowsFractions = stat === "diceTimes" || stat === "move";
  return allowsFractions || Number.isInteger(value) ? undefined : "fraction";
}

/** A modifier's value with its sign: `+1`, `−2` or `×0.5`. */
export function printedAdjustment({ stat, value }: Adjustment): string {
  if (stat === "diceTimes") return `×${Math.abs(value)}`;
  return value < 0 ? `−${-value}` : `+${value}`;
}
