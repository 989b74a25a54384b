import type { Language } from "../content/catalogue.ts";
import type { RosterEntry } from "../rules/army/roster-entry.ts";
import { mapFields, type Fields } from "../rules/fields/field.ts";
import type { RosterLine } from "../rules/unit/profile.ts";
import { COLUMN_FIELDS, COLUMN_KEYS, statusKey, type Column } from "./columns.ts";
import { writeDelimited } from "./delimited-text.ts";
import { cellOf } from "./field-cells.ts";
import { UNUSED_COLUMNS } from "./kinds.ts";
import { MOST_BYTES, MOST_MEGABYTES, MOST_ROWS, ROSTER_FORMAT, type FileFormat } from "./limits.ts";
import { RosterError } from "./problem.ts";
import { label } from "./messages.ts";

export type Written = Partial<Record<Column, string | number>>;

function cellsOf(fields: Fields, valueOf: (key: string) => unknown, language: Language): Written {
  return mapFields(fields, (field, key) => cellOf(field, valueOf(key), language));
}

/** Ranges go into three columns, where no spreadsheet can take them for a date. */
function lineCells(line: RosterLine, language: Language): Written {
  const { attack, missileAttack, missile, range } = line;
  return {
    ...cellsOf(COLUMN_FIELDS.line, (key) => Reflect.get(line, key), language),
    attack: attack || label(language, "Missile", "none"),
    ...(Object.values(range).some(Boolean) && range),
    ...(!missileAttack && missile === "none" && { missile: "" }),
  };
}

function entryCells(entry: RosterEntry, language: Language): Written {
  const { name, notes, art, tokenArt, status } = entry;
  const spells = entry.spells.map(({ id: _id, ...spell }) => spell);
  const abilities = entry.abilities.map(({ id: _id, ...ability }) => ability);
  return {
    name,
    notes,
    art,
    tokenArt,
    ...cellsOf(COLUMN_FIELDS.profile, (key) => Reflect.get(entry, key), language),
    ...cellsOf(COLUMN_FIELDS.status, (column) => status[statusKey(column)], language),
    ...lineCells(entry.line, language),
    kind: label(language, "RosterKind", entry.kind),
    form: entry.animal ? label(language, "RosterForm", "human") : "",
    baseWidth: entry.base.width,
    baseDepth: entry.base.depth,
    frontage: Math.min(status.frontage, entry.figures),
    spells: spells.length ? JSON.stringify(spells) : "",
    abilityData: abilities.length ? JSON.stringify(abilities) : "",
    athletics: entry.athletics ? JSON.stringify(entry.athletics) : "",
  };
}

function rowsOf(entry: RosterEntry, language: Language): Written[] {
  const row = entryCells(entry, language);
  for (const column of UNUSED_COLUMNS[entry.kind]) delete row[column];
  if (!entry.animal) return [row];
  const { name, kind, hits } = row;
  const form = label(language, "RosterForm", "animal");
  return [
    row,
    { name, kind, form, hits, ...lineCells(entry.animal, language), art: entry.animalArt },
  ];
}

/** A file of these rows, under a header of the columns that they use. */
export async function writeRows(
  rows: Written[],
  format: FileFormat,
  language: Language,
): Promise<Blob> {
  const columns = COLUMN_KEYS.filter((column) => rows.some((row) => (row[column] ?? "") !== ""));
  const grid = [
    columns.map((column) => label(language, "RosterColumn", column)),
    ...rows.map((row) => columns.map((column) => row[column] ?? "")),
  ];
  if (format === "xlsx") {
    const { writeWorkbook } = await import("./write-workbook.ts");
    return writeWorkbook(grid, label(language, "RosterTemplate", "sheet"));
  }
  const [delimiter, type] =
    format === "csv" ? [",", "text/csv"] : ["\t", "text/tab-separated-values"];
  return new Blob([writeDelimited(grid, delimiter)], { type });
}

/** A file from which `readRoster` gets the same units. Throws a RosterError if it would refuse it. */
export async function writeRoster(
  units: readonly RosterEntry[],
  format: FileFormat,
  language: Language = "en",
): Promise<Blob> {
  const rows = units.flatMap((unit) => rowsOf(unit, language));
  if (!rows.length) throw new RosterError("noRows");
  if (rows.length > MOST_ROWS) {
    throw new RosterError("tooManyRows", { rows: rows.length, most: MOST_ROWS });
  }
  const file = await writeRows(
    rows.map((row) => ({ ...row, format: ROSTER_FORMAT })),
    format,
    language,
  );
  if (file.size > MOST_BYTES) throw new RosterError("tooLarge", { most: MOST_MEGABYTES });
  return file;
}
