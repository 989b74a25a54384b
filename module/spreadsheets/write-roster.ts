import type { Language } from "../content/catalogue.ts";
import type { RosterEntry } from "../rules/army/roster-entry.ts";
import type { RosterLine } from "../rules/unit/profile.ts";
import { COLUMN_KEYS, type Column } from "./columns.ts";
import { writeDelimited } from "./delimited-text.ts";
import { UNUSED_COLUMNS } from "./kinds.ts";
import { MOST_BYTES, MOST_MEGABYTES, MOST_ROWS, ROSTER_FORMAT, type FileFormat } from "./limits.ts";
import { RosterError } from "./problem.ts";
import { label, type Subject } from "./messages.ts";

export type Written = Partial<Record<Column, string | number>>;

/** Ranges go into three columns, where no spreadsheet can take them for a date. */
function lineCells(line: RosterLine, language: Language): Written {
  const { attack, chargeAttack, missileAttack, range, armor, morale, move } = line;
  return {
    attack: attack || label(language, "Missile", "none"),
    chargeAttack,
    missileAttack,
    armor,
    morale,
    move,
    fly: line.fly || "",
    ...(Object.values(range).some(Boolean) && range),
    weapon: label(language, "Weapon", line.weapon),
    missile:
      missileAttack || line.missile !== "none" ? label(language, "Missile", line.missile) : "",
  };
}

function entryCells(entry: RosterEntry, language: Language): Written {
  const { name, figures, hits, points, people, hates, notes, art, tokenArt, status } = entry;
  const word = (subject: Subject, key: string | null): string =>
    key ? label(language, subject, key) : "";
  const words = (subject: Subject, keys: readonly string[]): string =>
    keys.map((key) => word(subject, key)).join(", ");
  const unless = (usual: string, subject: Subject, key: string): string =>
    key === usual ? "" : word(subject, key);
  const yesIf = (fact: boolean): string => (fact ? word("RosterAnswer", "yes") : "");
  const spells = entry.spells.map(({ id: _id, ...spell }) => spell);
  return {
    name,
    figures,
    hits,
    points,
    people,
    hates,
    notes,
    art,
    tokenArt,
    ...lineCells(entry.line, language),
    kind: word("RosterKind", entry.kind),
    form: entry.animal ? word("RosterForm", "human") : "",
    training: word("Training", entry.training),
    maztican: word("RosterAnswer", entry.maztican ? "yes" : "no"),
    traits: words("Trait", entry.traits),
    knighthood: word("Knighthood", entry.knighthood),
    asHero: yesIf(entry.asHero),
    command: entry.command || "",
    calling: word("Calling", entry.calling),
    structure: word("Structure", entry.structure),
    baseWidth: entry.base.width,
    baseDepth: entry.base.depth,
    formation: word("Formation", status.formation),
    frontage: Math.min(status.frontage, figures),
    lost: status.lost || "",
    wounds: status.wounds || "",
    state: unless("good", "MoraleState", status.morale),
    presentForm: unless("human", "Form", status.form),
    altitude: unless("landed", "Altitude", status.altitude),
    burning: yesIf(status.burning),
    faced: words("Terror", status.faced),
    spells: spells.length ? JSON.stringify(spells) : "",
    adjustments: status.adjustments.length ? JSON.stringify(status.adjustments) : "",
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
