import { findHeader, HEADER_WITHIN } from "./header.ts";
import { MOST_COLUMNS } from "./limits.ts";
import type { RosterError } from "./problem.ts";

export type Cell = string | Date;

export interface Sheet {
  /** Only where a workbook has several. */
  name?: string;
  rows: Cell[][];
  /** Why a row, by its index, could not be split into cells. */
  faults?: ReadonlyMap<number, RosterError>;
  /** Each of `rows` was a column of the file. */
  isTurned?: boolean;
}

export function isEmpty(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === "string" && !cell.trim());
}

/** The first rows as columns, for a sheet whose headings run down its side. */
export function turned(rows: readonly Cell[][]): Cell[][] {
  const top = rows.slice(0, HEADER_WITHIN);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...top.map((row) => row.length)));
  return Array.from({ length: width }, (_, index) => top.map((row) => row[index] ?? ""));
}

/** Where each table starts, in a header that repeats itself across the sheet. */
function blockStarts(headings: string[]): number[] {
  const first = headings.findIndex(Boolean);
  const startsAgain = (_: string, index: number): boolean =>
    [0, 1, 2].every((offset) => headings[index + offset] === headings[first + offset]);
  return headings.flatMap((heading, index) => (startsAgain(heading, index) ? index : []));
}

/** The parts of a sheet that each read from the top down, with a unit to a row. */
export function uprightParts(sheet: Sheet): Sheet[] {
  const { rows } = sheet;
  const header = findHeader(rows);
  const sideways = turned(rows);
  if ((findHeader(sideways.slice(0, 2))?.known.size ?? 0) > Math.max(4, header?.known.size ?? 0)) {
    return [{ name: sheet.name, rows: sideways, isTurned: true }];
  }
  const starts = header ? blockStarts(header.headings) : [];
  if (starts.length < 2) return [sheet];
  return starts.map((start, index) => ({
    ...sheet,
    rows: rows.map((row) => row.slice(start, starts[index + 1])),
  }));
}
