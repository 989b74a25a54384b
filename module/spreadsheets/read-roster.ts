import type { Language } from "../content/catalogue.ts";
import type { RosterEntry } from "../rules/army/roster-entry.ts";
import { CHOICES } from "./creatures/choices.ts";
import { draftOf, type Draft, type DraftOptions, type Reading } from "./draft.ts";
import type { Encoding } from "./limits.ts";
import { label } from "./messages.ts";
import { problemAt, type Problem } from "./problem.ts";
import { readSource } from "./read-source.ts";

export interface ReadOptions extends Pick<
  DraftOptions,
  "language" | "rules" | "spells" | "abilities"
> {
  /** Of a text file. */
  encoding?: Encoding;
}

export interface Roster extends Pick<Draft, "problems" | "warnings"> {
  /** Each has its `army` only if the roster holds several. */
  units: (RosterEntry & { army?: string })[];
}

/** With no preview to show them, the choices among a block's alternatives are warnings. */
function choicesOf({ entry, guesses }: Reading, language: Language): Problem[] {
  return CHOICES.flatMap((choice) => {
    const { value, words = "" } = guesses[choice] ?? {};
    const statistic = label(language, "StatBlock", choice);
    const values = { statistic, taken: value!, value: words };
    return value ? problemAt({ column: entry.name }, "tookChoice", language, values) : [];
  });
}

/** Reads a roster, stat blocks or exported actors. What cannot be read is in `problems`. */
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
  const choices = readings.flatMap((reading) => choicesOf(reading, options.language ?? "en"));
  return { units, problems, warnings: [...warnings, ...choices] };
}
