import * as v from "valibot";
import type { Field } from "../fields/field.ts";
import { schemaOf } from "../fields/schema.ts";
import { isAscending, PROFILE_FIELDS, type Profile, type Ranges } from "./profile.ts";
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
  const over = COUNTS.filter((cause) => (status[cause] ?? 0) > limits[cause].max);
  return over.map((cause) => ({ cause, values: { value: status[cause]!, figures, hits } }));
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

/** The fields of a profile that no sheet would accept, for callers that have no form to check it. */
export function invalidFields(profile: Profile): string[] {
  const paths = Object.entries<Field>(PROFILE_FIELDS).flatMap(([key, field]) => {
    const { issues = [] } = v.safeParse(schemaOf(field), profile[key as keyof Profile]);
    return issues.map(({ path }) =>
      field.type === "group" && path ? `${key}.${path[0].key}` : key,
    );
  });
  for (const key of ["line", "animal"] as const) {
    if (profile[key] && !isAscending(profile[key].range)) paths.push(`${key}.range`);
  }
  return [...new Set(paths.map((path) => path.replace(/^line\.|(?<=^base)\..*/, "")))];
}
