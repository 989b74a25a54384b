import type { Language } from "../content/catalogue.ts";
import type { RosterEntry, SpellEntry } from "../rules/army/roster-entry.ts";
import { DEFAULT_RULES, type RulesTable } from "../rules/table/rules-table.ts";
import { readDelimited } from "./delimited-text.ts";
import { isAnimalForm } from "./kinds.ts";
import { MOST_BYTES, MOST_MEGABYTES, MOST_ROWS, type Encoding } from "./limits.ts";
import { problemAt, RosterError, type Problem } from "./problem.ts";
import { readEntry } from "./read-entry.ts";
import type { Row } from "./row.ts";
import { rowsOf, tableOf, type Sheet } from "./sheet.ts";
import { gist } from "./wording.ts";

export interface ReadOptions {
  /** The language of the messages. Headings and cells are read in every language. */
  language?: Language;
  /** Of a text file. */
  encoding?: Encoding;
  /** Prices the rows that give no points. */
  rules?: RulesTable;
  /** The spells that a Spells cell can call by name. */
  spells?: readonly SpellEntry[];
}

export interface Roster {
  units: RosterEntry[];
  /** Why rows, or the whole file, could not be read. */
  problems: Problem[];
  /** What was passed over or assumed in the rest. */
  warnings: Problem[];
}

async function sheetsOf(source: string | Blob, encoding: Encoding): Promise<Sheet[]> {
  const { size } = typeof source === "string" ? new Blob([source]) : source;
  if (size > MOST_BYTES) throw new RosterError("tooLarge", { most: MOST_MEGABYTES });
  if (typeof source === "string") return [{ rows: readDelimited(source) }];
  const name = source instanceof File ? source.name : "";
  if (/\.(xls|xlsb|ods|numbers)$/i.test(name)) throw new RosterError("notWorkbook");
  const bytes = await source.arrayBuffer();
  if (/\.xls[xm]$/i.test(name)) return (await import("./read-workbook.ts")).readWorkbook(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new RosterError("wrongEncoding", { encoding: encoding.toUpperCase() });
  }
  return [{ rows: readDelimited(text) }];
}

/** knight.forms: an animal's row goes with the nearest row of its name, or else the row above. */
function pairForms(rows: Row[]): Map<Row, Row> {
  const pairs = new Map<Row, Row>();
  const byName = new Map<string | undefined, Row>();
  for (const row of rows.toReversed()) {
    if (!isAnimalForm(row.cells)) byName.set(row.cells.name, row);
  }
  for (const [index, row] of rows.entries()) {
    const { name } = row.cells;
    if (!isAnimalForm(row.cells)) {
      byName.set(name, row);
      continue;
    }
    const knight = (name && byName.get(name)) || rows[index - 1];
    if (knight && !isAnimalForm(knight.cells) && !pairs.has(knight)) pairs.set(knight, row);
    else row.refuse("form", "noKnight");
  }
  return pairs;
}

function readSheets(sheets: Sheet[], options: ReadOptions): Roster {
  const { language = "en", rules = DEFAULT_RULES, spells = [] } = options;
  const context = { language, spells: new Map(spells.map((spell) => [gist(spell.name), spell])) };
  const roster: Roster = { units: [], problems: [], warnings: [] };
  const tables = sheets.flatMap((sheet) => {
    const table = tableOf(sheet);
    if (table || !sheet.rows.length) return table ?? [];
    roster.warnings.push(problemAt({ sheet: sheet.name }, "noHeader", language));
    return [];
  });
  const count = tables.reduce((sum, { body }) => sum + body.length, 0);
  if (!tables.length) throw new RosterError("noHeader");
  if (!count) throw new RosterError("noRows");
  if (count > MOST_ROWS) throw new RosterError("tooManyRows", { rows: count, most: MOST_ROWS });

  for (const table of tables) {
    const rows = rowsOf(table, context, roster.warnings);
    const animals = pairForms(rows);
    for (const row of rows.filter(({ cells }) => !isAnimalForm(cells))) {
      const entry = readEntry(row, animals.get(row), rules);
      if (entry) roster.units.push(entry);
    }
    for (const { problems, warnings } of rows) {
      roster.problems.push(...problems);
      if (!problems.length) roster.warnings.push(...warnings);
    }
  }
  return roster;
}

/** Reads pasted cells, or a CSV, TSV or xlsx file. What cannot be read is in `problems`. */
export async function readRoster(
  source: string | Blob,
  options: ReadOptions = {},
): Promise<Roster> {
  try {
    return readSheets(await sheetsOf(source, options.encoding ?? "utf-8"), options);
  } catch (error) {
    if (!(error instanceof RosterError)) throw error;
    return { units: [], problems: [error.asProblem(options.language ?? "en")], warnings: [] };
  }
}
