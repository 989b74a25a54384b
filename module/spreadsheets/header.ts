import { COLUMN_KEYS, type Column } from "./columns.ts";
import { HEADINGS, LOOSE_HEADINGS, PER_FIGURE } from "./headings.ts";
import { MOST_COLUMNS } from "./limits.ts";
import { plain } from "./values.ts";
import { gist, glossary } from "./messages.ts";

export interface Header {
  headings: string[];
  /** What each heading stands for: nothing, a column, or several as in "ML/CD". */
  columns: Column[][];
  known: ReadonlySet<Column>;
  /** The columns whose headings could have meant something else. */
  loose: ReadonlySet<Column>;
}

const keyOf = (heading: string): string => gist(heading) || heading;

const EXACT = glossary("RosterColumn", COLUMN_KEYS, HEADINGS);
const LOOSE = new Map(
  LOOSE_HEADINGS.flatMap(([words], rank) => words.split(",").map((word) => [keyOf(word), rank])),
);

/** A remark in a heading's brackets that says that its numbers are not what we would take them for. */
const OTHER_MEASURE = /\b(yards?|yds?|feet|ft|[cm]?m|total|charge|missile)\b|码|尺|米|总/i;

const LONGEST_HEADING = 60;

/** Its columns, or else its place among the loose headings. */
function meaningOf(heading: string): Column[] | number {
  if (!heading || heading.length > LONGEST_HEADING) return [];
  const key = keyOf(heading);
  if (LOOSE.has(key)) return LOOSE.get(key)!;
  if (EXACT.has(key)) return [EXACT.get(key)!];
  const text = plain(heading);
  if (PER_FIGURE.test(text)) return firstMeaning(text.replace(PER_FIGURE, ""));
  const [, words, remark] = /^(.+?)[([](.*)[)\]]\W*$/s.exec(text) ?? [];
  if (words) return OTHER_MEASURE.test(remark) ? [] : meaningOf(words.trim());
  const parts = text.includes("/") ? text.split("/").map((part) => firstMeaning(part.trim())) : [];
  return parts.every((part) => part.length) ? [...new Set(parts.flat())] : [];
}

function firstMeaning(heading: string): Column[] {
  const meaning = meaningOf(heading);
  return typeof meaning === "number" ? LOOSE_HEADINGS[meaning][1].slice(0, 1) : meaning;
}

const LEAST_KNOWN = 3;

/** The header that a row is, if it names three columns, or a name and one more and nothing else. */
export function readHeader(row: readonly unknown[]): Header | undefined {
  let numbers = 0;
  const cells = row.slice(0, MOST_COLUMNS);
  if (cells.some((cell) => /^\s*\d/.test(String(cell)) && ++numbers >= LEAST_KNOWN))
    return undefined;
  const headings = cells.map((cell) => String(cell).trim());
  const meanings = headings.map(meaningOf);
  const columns = meanings.map((meaning) => (typeof meaning === "number" ? [] : meaning));
  const known = new Set(columns.flat());
  const loose = new Set<Column>();
  for (const [rank, [, choices]] of LOOSE_HEADINGS.entries()) {
    for (const [index, meaning] of meanings.entries()) {
      const column = meaning === rank && choices.find((it) => it === "notes" || !known.has(it));
      if (!column) continue;
      columns[index] = [column];
      known.add(column);
      loose.add(column);
    }
  }
  const isPair = known.size === 2 && headings.filter(Boolean).length === 2;
  const isHeader =
    known.size >= LEAST_KNOWN || (isPair && (known.has("name") || known.has("army")));
  return isHeader ? { headings, columns, known, loose } : undefined;
}

/** The place of a column's cells in each row; -1 if the header lacks it. */
export function indexOf({ columns }: Header, column: Column): number {
  return columns.findIndex((meanings) => meanings.includes(column));
}

/** Titles and empty rows can come first, but not without end. */
export const HEADER_WITHIN = 100;

/** Of the first rows, the one that names the most columns. */
export function findHeader(rows: readonly (readonly unknown[])[]): Header | undefined {
  const headers = rows.slice(0, HEADER_WITHIN).flatMap((row) => readHeader(row) ?? []);
  return headers.sort((a, b) => b.known.size - a.known.size)[0];
}
