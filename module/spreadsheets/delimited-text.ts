import Papa from "papaparse";
import { findHeader, HEADER_WITHIN } from "./header.ts";
import { RosterError } from "./problem.ts";
import { turned, type Sheet } from "./sheet.ts";
import { numberText } from "./values.ts";

const DELIMITERS = [",", "\t", ";", "|", "，", "；"];

/** What a spreadsheet would run as a formula. Apostrophes count, so that escaping can be undone. */
const FORMULA = /^'*[=+\-@\t\r]/;

function unescaped(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** How many columns the best header names, across the top or down the side. */
function headerSize(rows: Sheet["rows"]): number {
  const headers = [findHeader(rows), findHeader(turned(rows).slice(0, 2))];
  const sizes = headers.map((header) => header?.known.size ?? 0);
  // Headings down the side show under any delimiter that leaves them alone, but not their units.
  return Math.max(sizes[0], rows.some((row) => row.length > 1) ? sizes[1] : 0);
}

/**
 * Spreadsheets copy `"Red" Spears` as it is, which a parser takes for a quoted cell that never
 * ends. Such a cell is quoted properly here. One whose mark is never closed may have lost a part.
 */
function split(text: string, delimiter: string, preview = 0): Sheet {
  const end = `[${delimiter}\n]`;
  const quoted = new RegExp(
    `(?<=^|${end})(?:("[^"]*(?:""[^"]*)*" *)(?=${end}|$)|"[^${delimiter}\n]*)`,
    "g",
  );
  const unclosed = new Set<string>();
  const mended = text.replace(quoted, (cell, isSound) => {
    if (isSound) return cell.trimEnd();
    if (!cell.includes('"', 1)) unclosed.add(cell);
    return `"${cell.replaceAll('"', '""')}"`;
  });
  const { data } = Papa.parse<string[]>(mended, { delimiter, newline: "\n", preview });
  const stray = new RosterError("strayQuote");
  const strays = unclosed.size
    ? [...data.keys()].filter((at) => data[at].some((cell) => unclosed.has(cell)))
    : [];
  return {
    rows: data.map((row) => row.map(unescaped)),
    faults: new Map(strays.map((at) => [at, stray])),
  };
}

/** Columns lined up with spaces show no empty cell, so a short row's cells may have slipped. */
function splitAligned(text: string): Sheet {
  const rows = text.split("\n").map((line) => line.trim().split(/\s{2,}/));
  const width = findHeader(rows)?.headings.length ?? 0;
  const isRating = (cell: string): boolean => /^[\d[]/.test(cell);
  const short = [...rows.keys()].filter(
    (at) => rows[at].length < width && rows[at].filter(isRating).length > 2,
  );
  const fault = new RosterError("shortRow");
  return { rows, faults: new Map(short.map((at) => [at, fault])) };
}

const SAMPLE_LENGTH = 50_000;

/** The rows of CSV, TSV or pasted cells. The delimiter is the one under which a header shows. */
export function readDelimited(source: string): Sheet {
  const text = source.replace(/\r\n?/g, "\n");
  const sample = text.slice(0, SAMPLE_LENGTH);
  const sizes = DELIMITERS.map((delimiter) =>
    headerSize(split(sample, delimiter, HEADER_WITHIN).rows),
  );
  const best = Math.max(...sizes);
  return best ? split(text, DELIMITERS[sizes.indexOf(best)]) : splitAligned(text);
}

/** Excel reads UTF-8 only after a byte-order mark. */
export function writeDelimited(rows: (string | number)[][], delimiter: string): string {
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? numberText(cell) : cell)),
  );
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(texts, { delimiter, escapeFormulae: FORMULA })}\r\n`;
}
