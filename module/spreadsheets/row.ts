import { COLUMNS, TEXT_COLUMNS, type Cells, type Column } from "./columns.ts";
import type { Header } from "./header.ts";
import { problemAt, RosterError, type Problem } from "./problem.ts";
import { isBlank, type Context } from "./values.ts";
import { label, type Cause, type Values } from "./wording.ts";

export type Cell = string | Date;

export function isEmpty(cell: Cell): boolean {
  return typeof cell === "string" && !cell.trim();
}

function readCell(column: Column, cell: Cell, context: Context): unknown {
  if (cell instanceof Date) {
    const value = Number.isNaN(cell.getTime()) ? "?" : cell.toISOString().slice(0, 10);
    throw new RosterError(column === "range" ? "rangeIsDate" : "isDate", { value });
  }
  const value = cell.trim();
  return TEXT_COLUMNS.has(column) || !isBlank(value) ? COLUMNS[column](value, context) : undefined;
}

/** One row under a header: the values of its cells, and what is wrong with it. */
export class Row {
  readonly cells: Cells = {};
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  private readonly faulty = new Set<Column | null>();

  constructor(
    private readonly place: { sheet?: string; row: number },
    private readonly header: Header,
    private readonly context: Context,
    written: readonly Cell[],
  ) {
    for (let index = 0; index < written.length; index++) {
      const cell = written[index];
      const column = header.columns[index];
      if (isEmpty(cell)) continue;
      if (index >= header.columns.length) this.refuse(null, "extraCell", { value: String(cell) });
      if (!column) continue;
      try {
        let value = readCell(column, cell, context);
        if (column === "notes" && this.cells.notes) value = `${this.cells.notes}\n${value}`;
        if (value !== undefined) (this.cells as Record<Column, unknown>)[column] = value;
      } catch (error) {
        if (!(error instanceof RosterError)) throw error;
        this.refuse(column, error.cause, error.values);
      }
    }
  }

  /** An export states everything, so nothing in its rows is inferred or tidied. */
  get isExported(): boolean {
    return this.cells.format !== undefined;
  }

  /** Only the first fault of a cell is reported: the rest would follow from it. */
  refuse(column: Column | null, cause: Cause, values: Values = {}): void {
    if (!this.faulty.has(column)) this.problems.push(this.problem(column, cause, values));
    this.faulty.add(column);
  }

  warn(column: Column, cause: Cause, values: Values = {}): void {
    this.warnings.push(this.problem(column, cause, values));
  }

  need(...columns: Column[]): void {
    for (const column of columns) if (!(column in this.cells)) this.refuse(column, "emptyCell");
  }

  /** The value of something that two columns can give, refused where they disagree. */
  either<Value>(
    column: Column,
    own: Value | undefined,
    other: Value | undefined,
  ): Value | undefined {
    if (own !== undefined && other !== undefined && own !== other) {
      this.refuse(column, "twoValues", { value: String(own), other: String(other) });
    }
    return own ?? other;
  }

  private problem(column: Column | null, cause: Cause, values: Values): Problem {
    const { language } = this.context;
    const { headings, columns } = this.header;
    const heading =
      column && (headings[columns.indexOf(column)] ?? label(language, "RosterColumn", column));
    return problemAt({ ...this.place, column: heading }, cause, language, values);
  }
}
