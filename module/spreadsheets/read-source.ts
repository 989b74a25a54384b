import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { actorsIn } from "./creatures/actors.ts";
import { creatureBlock, creaturesIn } from "./creatures/creature-source.ts";
import type { Creature } from "./creatures/creature.ts";
import { readDelimited } from "./delimited-text.ts";
import { findHeader } from "./header.ts";
import { MOST_BYTES, MOST_MEGABYTES, MOST_ROWS, type Encoding } from "./limits.ts";
import { RosterError } from "./problem.ts";
import { isEmpty, uprightParts, type Sheet } from "./sheet.ts";
import { checkFormat, isAside, settledHeader } from "./block-checks.ts";
import { isSection, blocksOf, type Block } from "./blocks.ts";

/** A file or pasted text, cut into tables whose cells are not yet read. */
export interface Source {
  blocks: Block[];
  problems: RosterError[];
  warnings: RosterError[];
}

interface Book {
  sheets: Sheet[];
  /** The address of a cell that lay too far out to be read. */
  farCell?: string;
  /** What its one sheet was read from. */
  text?: string;
  /** A file of exported actors has no sheets. */
  actors?: Creature[];
}

function textBook(text: string): Book {
  const isJson = /^\s*(?:\[\s*)?\{\s*["}]/.test(text);
  return isJson
    ? { sheets: [], actors: actorsIn(text.trim()) }
    : { sheets: [readDelimited(text)], text };
}

async function bookOf(source: string | Blob, encoding: Encoding): Promise<Book> {
  const { size } = typeof source === "string" ? new Blob([source]) : source;
  if (size > MOST_BYTES) throw new RosterError("tooLarge", { most: MOST_MEGABYTES });
  if (typeof source === "string") return textBook(source);
  const name = source instanceof File ? source.name : "";
  if (/\.(xls|xlsb|ods|numbers)$/i.test(name)) throw new RosterError("notWorkbook");
  const bytes = new Uint8Array(await source.arrayBuffer());
  if (/\.xls[xm]$/i.test(name)) return (await import("./read-workbook.ts")).readWorkbook(bytes);
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes("\ufffd") && !getBOMEncoding(bytes)) {
    throw new RosterError("wrongEncoding", { encoding: encoding.toUpperCase() });
  }
  return textBook(text);
}

function checkRows(rows: number, most: number): void {
  if (rows > most) throw new RosterError("tooManyRows", { rows, most: MOST_ROWS });
}

/** A sheet's name is a title over all of it: that of an army, or of a section such as "Heroes". */
function takeSheetNames(blocks: Block[]): void {
  if (new Set(blocks.map(({ sheet }) => sheet.name)).size < 2) return;
  let army = "";
  for (const { sheet, body } of blocks) {
    const name = sheet.name!;
    for (const line of body) {
      line.army ||= isSection(name) ? army : name;
      if (isSection(name)) line.section ||= name;
      army = line.army;
    }
  }
}

function sourceOf({ sheets, farCell, text, actors }: Book): Source {
  const filled = sheets.map(({ rows }) => rows.filter((row) => !row.every(isEmpty)).length);
  // Titles and totals are not counted, but what is far too long is refused before they are sought.
  checkRows(
    filled.reduce((sum, count) => sum + count, 0),
    2 * MOST_ROWS,
  );
  const source: Source = { blocks: [], problems: [], warnings: [] };
  if (actors) source.blocks.push(creatureBlock(actors, { rows: [] }));
  if (farCell) source.warnings.push(new RosterError("farCell", { value: farCell }));
  for (const [index, whole] of sheets.entries()) {
    const at = whole.name === undefined ? {} : { sheet: whole.name };
    const warn = (...[cause, values, place]: ConstructorParameters<typeof RosterError>): void =>
      void source.warnings.push(new RosterError(cause, values, { ...at, ...place }));
    const { creatures, remarks } = creaturesIn(whole, text);
    if (creatures.length) {
      for (const row of remarks) warn("partialBlock", {}, { row });
      source.blocks.push(creatureBlock(creatures, whole));
      continue;
    }
    const parts = uprightParts(whole).map(blocksOf);
    const blocks = parts.flatMap((part) => part.blocks);
    if (filled[index] && !blocks.length) warn("notRoster");
    for (const row of parts.flatMap((part) => part.passedOver)) warn("remark", {}, { row });
    source.blocks.push(
      ...blocks.map((block) => ({ ...block, header: settledHeader(block, blocks) })),
    );
  }
  const { blocks } = source;
  if (!blocks.length) {
    throw new RosterError(sheets.some(({ rows }) => findHeader(rows)) ? "noRows" : "noHeader");
  }
  checkRows(
    blocks.reduce((sum, { body }) => sum + body.length, 0),
    MOST_ROWS,
  );
  blocks.forEach(checkFormat);
  takeSheetNames(blocks.filter(({ header }) => !isAside(header)));
  return source;
}

function unreadable(error: unknown): Source {
  if (!(error instanceof RosterError)) throw error;
  return { blocks: [], problems: [error], warnings: [] };
}

export function sheetSource(sheet: Sheet): Source {
  try {
    return sourceOf({ sheets: [sheet] });
  } catch (error) {
    return unreadable(error);
  }
}

/** Reads a roster, stat blocks or exported actors. A byte-order mark outranks `encoding`. */
export function readSource(source: string | Blob, encoding: Encoding = "utf-8"): Promise<Source> {
  return bookOf(source, encoding).then(sourceOf).catch(unreadable);
}
