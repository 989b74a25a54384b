import type { Column } from "./columns.ts";
import { findHeader, type Header } from "./header.ts";
import { ROSTER_FORMAT } from "./limits.ts";
import { problemAt, RosterError, type Problem } from "./problem.ts";
import { isEmpty, Row, type Cell } from "./row.ts";
import { plain, type Context } from "./values.ts";
import { label } from "./wording.ts";

export interface Sheet {
  /** Only where a workbook has several. */
  name?: string;
  rows: Cell[][];
}

/** A sheet's header, and the rows under it that hold something, with their numbers. */
export interface Table {
  at: { sheet?: string };
  header: Header;
  body: { row: number; cells: Cell[] }[];
}

/** Not a rule of dashes, nor the fence around a pasted block. */
function saysSomething(cell: Cell): boolean {
  return /[^\s:=_`‐-―-]/.test(String(cell));
}

export function tableOf({ name, rows }: Sheet): Table | undefined {
  const header = findHeader(rows);
  if (!header) return undefined;
  const repeatsHeader = (cells: Cell[]): boolean =>
    header.headings.every((heading, index) => heading === String(cells[index] ?? "").trim());
  const body = rows
    .map((cells, index) => ({ row: index + 1, cells }))
    .slice(header.index + 1)
    .filter(({ cells }) => cells.some(saysSomething) && !repeatsHeader(cells));
  return { at: name === undefined ? {} : { sheet: name }, header, body };
}

function checkFormat({ header, body }: Table): void {
  const index = header.columns.indexOf("format");
  const format = Math.max(0, ...body.map(({ cells }) => Number(cells[index]) || 0));
  if (format > ROSTER_FORMAT) {
    throw new RosterError("newerFormat", { format, known: ROSTER_FORMAT });
  }
}

const UNIT_COLUMNS: Column[] = ["name", "attack", "armor", "hits", "morale", "move"];

/** With one of these, the rows may all be heroes or buildings, which need fewer columns. */
const KIND_COLUMNS: Column[] = ["kind", "structure", "command", "calling"];

function checkColumns({ at, header }: Table, { language }: Context): void {
  const { columns, headings } = header;
  const place = { ...at, row: header.index + 1 };
  const twice = columns.findIndex(
    (column, index) => column && column !== "notes" && columns.indexOf(column) < index,
  );
  if (twice >= 0) {
    const other = headings[columns.indexOf(columns[twice])];
    throw new RosterError("columnTwice", { other }, { ...place, column: headings[twice] });
  }
  const needed = KIND_COLUMNS.some((column) => columns.includes(column))
    ? ["name" as const]
    : UNIT_COLUMNS;
  const missing = needed.filter((column) => !columns.includes(column));
  const labels = missing.map((column) => label(language, "RosterColumn", column)).join(", ");
  if (labels) {
    throw new RosterError("missingColumns", { columns: labels }, { ...place, column: labels });
  }
}

/** A comment, or a line of totals with no dice in it. */
function isRemark(cells: Cell[], { columns }: Header): boolean {
  const filled = cells.filter((cell) => !isEmpty(cell));
  const first = plain(String(filled[0]));
  if (first.startsWith("#")) return filled.length === 1;
  const isTotal = /^((grand |sub)?totals?|sum|[总合小]计):?$/i.test(first);
  const lacks = (column: Column): boolean => isEmpty(cells[columns.indexOf(column)] ?? "");
  return isTotal && lacks("attack") && lacks("structure");
}

/** Reads a table's rows, and says what it passes over. Throws if the header will not do. */
export function rowsOf(table: Table, context: Context, warnings: Problem[]): Row[] {
  checkFormat(table);
  checkColumns(table, context);
  const { at, header, body } = table;
  for (const [index, heading] of header.headings.entries()) {
    const isUsed = (): boolean => body.some(({ cells }) => !isEmpty(cells[index] ?? ""));
    if (header.columns[index] || !isUsed()) continue;
    const place = { ...at, row: header.index + 1, column: heading || String(index + 1) };
    warnings.push(problemAt(place, "unknownColumn", context.language));
  }
  return body.flatMap(({ row, cells }) => {
    if (!isRemark(cells, header)) return [new Row({ ...at, row }, header, context, cells)];
    warnings.push(problemAt({ ...at, row }, "remark", context.language));
    return [];
  });
}
