import type { RosterEntry } from "../rules/army/roster-entry.ts";
import { draftOf, type Draft, type DraftOptions } from "./draft.ts";
import type { Encoding } from "./limits.ts";
import { readSource } from "./read-source.ts";

export interface ReadOptions extends Pick<DraftOptions, "language" | "rules" | "spells"> {
  /** Of a text file. */
  encoding?: Encoding;
}

export interface Roster extends Pick<Draft, "problems" | "warnings"> {
  /** Each has its `army` only if the roster holds several. */
  units: (RosterEntry & { army?: string })[];
}

/** Reads pasted cells, or a CSV, TSV or xlsx file. What cannot be read is in `problems`. */
export async function readRoster(
  source: string | Blob,
  options: ReadOptions = {},
): Promise<Roster> {
  const { readings, problems, warnings } = draftOf(
    await readSource(source, options.encoding),
    options,
  );
  const hasSeveral = readings.some(({ army }) => army !== readings[0].army);
  const units = readings.map(({ army, entry }) => (hasSeveral ? { army, ...entry } : entry));
  return { units, problems, warnings };
}
