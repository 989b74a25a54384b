import type { Fault } from "../rules/unit/validity.ts";
import {
  COLUMNS,
  EMPTY_CELLS,
  FREE_COLUMNS,
  TEXT_COLUMNS,
  WORD_COLUMNS,
  type Cells,
  type Column,
} from "./columns.ts";
import { indexOf } from "./header.ts";
import { RATINGS } from "./kinds.ts";
import { LONGEST_NAME, LONGEST_VALUE } from "./limits.ts";
import { problemAt, RosterError, type Place, type Problem } from "./problem.ts";
import { isEmpty, type Cell } from "./sheet.ts";
import { headerPlace } from "./block-checks.ts";
import type { Block, UnitLine } from "./blocks.ts";
import { isPacked, splitShared, unpack, withoutRemark } from "./unpack.ts";
import { isBlank, type Context } from "./values.ts";
import { label, sentence, type Cause, type Values } from "./messages.ts";

/** One row under a header: the values of its cells, and what is wrong with it. */
export class Row {
  readonly cells: Cells = {};
  /** What the columns of set words hold besides those words: "Heavy infantry" as a Type. */
  readonly words = new Map<Column, string>();
  /** Ratings as they were written, where a remark came after the value. */
  readonly asides: string[] = [];
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  /** An export states everything, so nothing in its rows is inferred or tidied. */
  readonly isExported: boolean;
  private readonly faulty: (Column | null)[] = [];

  constructor(
    readonly block: Block,
    readonly line: UnitLine,
    private readonly context: Context,
  ) {
    const { header } = block;
    this.isExported = !isEmpty(line.cells[indexOf(header, "format")]);
    if (line.fault) {
      this.refuse(null, line.fault.cause, line.fault.values);
      return;
    }
    line.cells.forEach((cell, index) => {
      if (isEmpty(cell)) return;
      const columns = header.columns[index];
      if (!columns) this.refuse(null, "extraCell", { value: String(cell) });
      else if (columns.length) this.readCell(columns, cell);
    });
    if (!this.isExported) return;
    for (const [column, empty] of Object.entries(EMPTY_CELLS) as [Column, never][]) {
      if (header.known.has(column)) this.cells[column] ??= empty;
    }
  }

  private readCell(columns: Column[], cell: Cell): void {
    const [first] = columns;
    if (cell instanceof Date) {
      const value = Number.isNaN(cell.getTime()) ? "?" : cell.toISOString().slice(0, 10);
      return this.refuse(first, first === "range" ? "rangeIsDate" : "isDate", { value });
    }
    const text = cell.trim();
    const isWordy = first === "name" || WORD_COLUMNS.has(first);
    const most = isWordy ? LONGEST_NAME : LONGEST_VALUE;
    const isFree = FREE_COLUMNS.has(first) || (first === "name" && this.isExported);
    if (text.length > most && !isFree) return this.refuse(first, "tooLong", { most });
    if (columns.length === 1 && !isPacked(first, text)) return this.read(first, text);
    for (const piece of splitShared(columns, text)) {
      for (const [column, value] of unpack(...piece)) this.read(column, value);
    }
  }

  /** Reads text as a cell of this column, wherever in the row it stood. */
  read(column: Column, text: string): void {
    const fault = this.tryToRead(column, text);
    if (!fault) return;
    const bare = RATINGS.includes(column) && withoutRemark(text);
    if (bare && !this.tryToRead(column, bare)) {
      this.asides.push(`${this.headingOf(column)}: ${text.replace(/\s+/g, " ")}`);
      this.warn(column, "remarkInValue", { value: text, taken: bare });
    } else if (WORD_COLUMNS.has(column) && (!this.isExported || column === "traits"))
      this.words.set(column, text);
    else this.refuse(column, fault.cause, fault.values);
  }

  /** Gives the reason why it could not. */
  tryToRead(column: Column, text: string): RosterError | undefined {
    const isKept = TEXT_COLUMNS.has(column) && (this.isExported || column === "name");
    if (!isKept && isBlank(text)) return undefined;
    try {
      const cells = this.cells as Record<Column, unknown>;
      const [value, earlier] = [COLUMNS[column](text, this.context), cells[column]];
      if (column === "notes" && earlier) cells.notes = `${earlier}\n${value}`;
      else if (earlier === undefined) cells[column] = value;
      else if (JSON.stringify(earlier) !== JSON.stringify(value)) {
        return new RosterError("twoValues", {
          value: text,
          other: Object.values(earlier!).join("/"),
        });
      }
      return undefined;
    } catch (error) {
      if (error instanceof RosterError) return error;
      throw error;
    }
  }

  /** Only the first fault of a cell is reported: the rest would follow from it. */
  refuse(column: Column | null, cause: Cause, values: Values = {}): void {
    if (!this.faulty.includes(column)) this.problems.push(this.problem(column, cause, values));
    this.faulty.push(column);
  }

  warn(column: Column, cause: Cause, values: Values = {}): void {
    this.warnings.push(this.problem(column, cause, values));
  }

  /** An export must open whatever its world held, so there the caller mends what is at fault. */
  check(faults: Fault[]): void {
    for (const { cause, values } of faults) {
      const column = cause === "ranges" ? "long" : cause;
      const problem = sentence(this.context.language, cause, values);
      if (this.isExported) this.warn(column, "mended", { problem });
      else this.refuse(column, cause, values);
    }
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
    if (own && other !== undefined && own !== other) {
      this.refuse(column, "twoValues", { value: String(own), other: String(other) });
    }
    return own ? own : (other ?? own);
  }

  private headingOf(column: Column): string {
    const { header } = this.block;
    return (
      header.headings[indexOf(header, column)] ||
      label(this.context.language, "RosterColumn", column)
    );
  }

  private placeOf(column: Column | null): Partial<Place> {
    const { header, sheet } = this.block;
    if (this.line.creature) return { row: this.line.row, column: column && this.line.texts[0] };
    if (!sheet.isTurned) return { row: this.line.row, column: column && this.headingOf(column) };
    return { row: (column && indexOf(header, column) + 1) || null, column: this.line.texts[0] };
  }

  private problem(column: Column | null, cause: Cause, values: Values): Problem {
    const place = { ...headerPlace(this.block), ...this.placeOf(column) };
    return problemAt(place, cause, this.context.language, values);
  }
}
