import type { Column } from "./columns.ts";
import { indexOf, type Header } from "./header.ts";
import { RATINGS } from "./kinds.ts";
import { ROSTER_FORMAT } from "./limits.ts";
import { RosterError, type Place } from "./problem.ts";
import { isEmpty } from "./sheet.ts";
import type { Block } from "./blocks.ts";
import type { Context } from "./values.ts";
import { label } from "./messages.ts";

function cellsAt({ body }: Block, index: number): string[] {
  return body.map(({ cells }) => String(cells[index] ?? "").trim());
}

export function headerPlace({ sheet, row }: Block): Partial<Place> {
  return {
    ...(sheet.name !== undefined && { sheet: sheet.name }),
    row: sheet.isTurned ? null : row,
  };
}

export function checkFormat(block: Block): void {
  const formats = cellsAt(block, indexOf(block.header, "format")).map((cell) => Number(cell) || 0);
  const format = Math.max(0, ...formats);
  if (format > ROSTER_FORMAT) {
    throw new RosterError("newerFormat", { format, known: ROSTER_FORMAT });
  }
}

const MOST_NUMBERED_TABLES = 50;

/** "No" over 1, 2, 3 numbers the rows, and its numbers can run on through the tables below. */
function numbersRows(block: Block, blocks: readonly Block[]): boolean {
  const numbersOf = (each: Block): number[] =>
    cellsAt(each, indexOf(each.header, "figures")).map(Number);
  const counts = (numbers: number[]): boolean =>
    numbers.length >= 3 && numbers.every((number, index) => number === index + 1);
  if (!block.header.loose.has("figures")) return false;
  const follows = blocks.length < MOST_NUMBERED_TABLES && counts(blocks.flatMap(numbersOf));
  return follows || counts(numbersOf(block));
}

/** The header, with what only the cells can tell: names under no heading, and numbered rows. */
export function settledHeader(block: Block, blocks: readonly Block[]): Header {
  const { header } = block;
  const columns = [...header.columns];
  if (numbersRows(block, blocks)) columns[indexOf(header, "figures")] = [];
  if (!header.known.has("name")) {
    const holdsWords = (index: number): boolean =>
      cellsAt(block, index).some((cell) => /\p{L}/u.test(cell));
    const first = columns.findIndex((_, index) => holdsWords(index));
    if (columns[first]?.length === 0) columns[first] = ["name"];
  }
  return { ...header, columns, known: new Set(columns.flat()) };
}

/** A summary, or some other table that was never meant to hold units. */
export function isAside({ known }: Header): boolean {
  return RATINGS.filter((column) => known.has(column)).length < 2 && !known.has("structure");
}

export function repeatedColumn(block: Block): RosterError | undefined {
  const { header } = block;
  for (const [index, columns] of header.columns.entries()) {
    const twice = columns.find((column) => column !== "notes" && indexOf(header, column) < index);
    if (!twice) continue;
    const place = { ...headerPlace(block), column: header.headings[index] };
    return new RosterError(
      "columnTwice",
      { other: header.headings[indexOf(header, twice)] },
      place,
    );
  }
  return undefined;
}

/** With one of these, the rows may all be heroes or buildings, which need fewer columns. */
const KIND_COLUMNS: Column[] = ["kind", "structure", "command", "calling"];

export function missingColumns(block: Block, { language }: Context): RosterError | undefined {
  const { known } = block.header;
  const mayBeHeroes = KIND_COLUMNS.some((column) => known.has(column)) || block.body[0].section;
  const ratings = RATINGS.filter((column) => column !== "morale" || !mayBeHeroes);
  const mayBeBuildings = known.has("structure");
  const missing = ["name" as const, ...(mayBeBuildings ? [] : ratings)].filter(
    (it) => !known.has(it),
  );
  const columns = missing.map((column) => label(language, "RosterColumn", column)).join(", ");
  if (!columns) return undefined;
  return new RosterError("missingColumns", { columns }, { ...headerPlace(block), column: columns });
}

/** The headings, or else the numbers, of the columns that hold something and are not read. */
export function unknownColumns({ header, body, sheet }: Block): string[] {
  return header.headings.flatMap((heading, index) => {
    const isUsed = (): boolean => body.some(({ cells }) => !isEmpty(cells[index]));
    if (header.columns[index].length || !isUsed()) return [];
    return heading || (sheet.isTurned ? [] : String(index + 1));
  });
}
