import { isAscending, LIMITS, type Profile, type Ranges, type RosterLine } from "./profile.ts";
import type { Status } from "./status.ts";

/** A value that cannot be. Its sentence is `MAZTICA.Invalid.<cause>`, filled with `values`. */
export interface Fault {
  cause: "ranges" | "lost" | "wounds" | "frontage";
  values: Record<string, number>;
}

const COUNTS = ["lost", "wounds", "frontage"] as const;
type Counts = Pick<Status, (typeof COUNTS)[number]>;
type Strength = Pick<Profile, "figures" | "hits">;

/** The limits that follow from a unit's own roster line. `LIMITS` has those that never vary. */
export function statusLimits({
  figures,
  hits,
}: Strength): Record<keyof Counts, { min: number; max: number }> {
  return {
    lost: { min: 0, max: figures },
    wounds: { min: 0, max: hits - 1 },
    frontage: { min: 1, max: figures },
  };
}

/** The counts, of those given, that a unit of this strength cannot have. */
export function statusFaults(strength: Strength, status: Partial<Counts>): Fault[] {
  const { figures, hits } = strength;
  const limits = statusLimits(strength);
  return COUNTS.flatMap((cause) => {
    const value = status[cause] ?? 0;
    return value > limits[cause].max ? { cause, values: { value, figures, hits } } : [];
  });
}

/** The nearest status that has no fault. */
export function mendedStatus(strength: Strength, status: Status): Status {
  const limits = statusLimits(strength);
  const counts = COUNTS.map((count) => [count, Math.min(status[count], limits[count].max)]);
  return { ...status, ...Object.fromEntries(counts) };
}

export function rangeFaults(range: Ranges): Fault[] {
  return isAscending(range) ? [] : [{ cause: "ranges", values: { ...range } }];
}

export function mendedRanges(range: Ranges): Ranges {
  const [short, medium, long] = [range.short, range.medium, range.long].sort((a, b) => a - b);
  return { short, medium, long };
}

function isWithin(value: number, { min, max }: { min: number; max: number }): boolean {
  return value >= min && value <= max;
}

function hasValidRanges({ range }: RosterLine): boolean {
  return isAscending(range) && Object.values(range).every((band) => isWithin(band, LIMITS.range));
}

/** The fields of a profile that no sheet would accept, for callers that have no form to check it. */
export function invalidFields(profile: Profile): string[] {
  const { figures, command, base, line, animal } = profile;
  const validity = {
    figures: Number.isInteger(figures) && isWithin(figures, LIMITS.figures),
    command: isWithin(command, LIMITS.command),
    base: isWithin(base.width, LIMITS.base) && isWithin(base.depth, LIMITS.base),
    range: hasValidRanges(line),
    "animal.range": !animal || hasValidRanges(animal),
  };
  return Object.entries(validity).flatMap(([field, isValid]) => (isValid ? [] : field));
}
