import Papa from "papaparse";
import { findHeader, HEADER_WITHIN } from "./header.ts";
import { RosterError } from "./problem.ts";
import { numberText } from "./values.ts";

const DELIMITERS = [",", "\t", ";", "|", "，", "；"];

/** What a spreadsheet would run as a formula. Apostrophes count, so that escaping can be undone. */
const FORMULA = /^'*[=+\-@\t\r]/;

function unescaped(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** The rows of CSV, TSV or pasted cells. The delimiter is the one under which a header shows. */
export function readDelimited(source: string): string[][] {
  const text = source.replace(/\r\n?/g, "\n");
  const known = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, {
      delimiter,
      newline: "\n",
      preview: HEADER_WITHIN,
    });
    return findHeader(data)?.known ?? 0;
  });
  if (!Math.max(...known)) throw new RosterError("noHeader");
  const delimiter = DELIMITERS[known.indexOf(Math.max(...known))];
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  if (errors.length) throw new RosterError("strayQuote", {}, { row: (errors[0].row ?? 0) + 1 });
  return data.map((row) => row.map(unescaped));
}

/** Excel reads UTF-8 only after a byte-order mark. */
export function writeDelimited(rows: (string | number)[][], delimiter: string): string {
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? numberText(cell) : cell)),
  );
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(texts, { delimiter, escapeFormulae: FORMULA })}\r\n`;
}
