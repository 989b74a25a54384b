import { pointsOf } from "../rules/army/points.ts";
import { newEntry, type RosterEntry } from "../rules/army/roster-entry.ts";
import type { RulesTable } from "../rules/table/rules-table.ts";
import {
  BLANK_LINE,
  BLANK_PROFILE,
  STRUCTURE_FACTS,
  type Knighthood,
  type Profile,
  type RosterLine,
  type UnitKind,
} from "../rules/unit/profile.ts";
import { freshStatus, type Status } from "../rules/unit/status.ts";
import type { Cells, Column } from "./columns.ts";
import { ANIMAL_COLUMNS, kindOf, UNUSED_COLUMNS } from "./kinds.ts";
import { readLine } from "./read-line.ts";
import type { Row } from "./row.ts";

const USUAL_FIGURES = { unit: BLANK_PROFILE.figures, knight: 6, hero: 1, building: 1 };

/** No infantry or cavalry base is this wide, so such a number was meant as millimetres. */
const WIDEST_BASE = 15;

function setAside(row: Row, isUnused: (column: Column) => boolean): void {
  for (const column of (Object.keys(row.cells) as Column[]).filter(isUnused)) {
    if (row.cells[column]) row.warn(column, "unusedCell");
    delete row.cells[column];
  }
}

function readBase(row: Row, kind: UnitKind, isCavalry: boolean): Profile["base"] {
  const { base, baseWidth, baseDepth } = row.cells;
  const given = row.either("baseWidth", baseWidth, base?.width);
  const width = given ?? (kind === "building" ? 2 : 1);
  const depth = row.either("baseDepth", baseDepth, base?.depth) ?? width * (isCavalry ? 2 : 1);
  if (kind !== "building" && !row.isExported && width >= WIDEST_BASE) {
    row.refuse(base ? "base" : "baseWidth", "baseInMm", { value: width });
  }
  return { width, depth };
}

function readKnighthood(row: Row, animal: Row | undefined): Knighthood | null {
  const words = `${animal?.cells.form} ${row.cells.name}`;
  const named = /jaguar|豹/i.test(words) ? "jaguar" : /eagle|鹰/i.test(words) ? "eagle" : null;
  if (!named) row.need("knighthood");
  return row.cells.knighthood ?? named;
}

/** knight.forms: the two forms have a line each, but share their Hits. */
function readAnimal(animal: Row, knight: Row, morale: number): RosterLine {
  setAside(animal, (column) => !ANIMAL_COLUMNS.has(column));
  for (const column of ["hits", "figures"] as const) {
    const [value, other] = [animal.cells[column], knight.cells[column]];
    if (value && other && value !== other) animal.refuse(column, "formsDiffer", { value, other });
  }
  const line = readLine(animal, morale ?? BLANK_LINE.morale);
  return { ...line, weapon: animal.cells.weapon?.weapon ?? "natural" };
}

function readProfile(row: Row, animal: Row | undefined): Profile {
  const { cells } = row;
  const kind = kindOf(cells, Boolean(animal));
  setAside(row, (column) => UNUSED_COLUMNS[kind].has(column));
  row.need("name", kind === "building" ? "structure" : "hits");
  if (animal && kind !== "knight") animal.refuse("form", "noKnight");
  if (!animal && kind === "knight") row.warn("form", "noAnimal");

  const isOne = USUAL_FIGURES[kind] === 1 || cells.asHero;
  if (isOne && (cells.figures ?? 1) > 1) {
    row.refuse("figures", "oneFigure", { value: cells.figures! });
  }
  const line =
    kind === "building"
      ? { ...BLANK_LINE, attack: "", move: 0 }
      : readLine(row, isOne ? BLANK_LINE.morale : undefined);
  const traits = cells.traits ?? [];
  if (cells.kind === "cavalry" && !traits.includes("cavalry")) traits.push("cavalry");
  const isLevy =
    kind === "unit" &&
    (cells.kind === "irregular" || /\b(irregulars?|lev(y|ies))\b|非正规/i.test(cells.name ?? ""));
  const isForeign =
    traits.some((trait) => trait === "cavalry" || trait === "undead") ||
    ["arquebus", "crossbow"].includes(line.missile) ||
    ["wizard", "cleric"].includes(cells.calling ?? "");

  return {
    kind,
    figures: cells.figures ?? (isOne ? 1 : USUAL_FIGURES[kind]),
    hits: cells.hits ?? (cells.structure ? STRUCTURE_FACTS[cells.structure].hits : 1),
    points: 0,
    base: readBase(row, kind, traits.includes("cavalry")),
    line,
    maztican: cells.maztican ?? !isForeign,
    training: cells.training ?? (isLevy && cells.kind !== "regular" ? "irregular" : "regular"),
    traits,
    people: cells.people ?? "",
    hates: cells.hates ?? "",
    knighthood: kind === "knight" ? readKnighthood(row, animal) : null,
    animal: animal ? readAnimal(animal, row, line.morale) : null,
    asHero: cells.asHero ?? false,
    command: cells.command ?? 0,
    calling: cells.calling ?? BLANK_PROFILE.calling,
    spells: cells.spells ?? [],
    structure: cells.structure ?? null,
  };
}

function readStatus(cells: Cells, fresh: Status): Status {
  return {
    lost: cells.lost ?? fresh.lost,
    wounds: cells.wounds ?? fresh.wounds,
    morale: cells.state ?? fresh.morale,
    formation: cells.formation ?? fresh.formation,
    frontage: cells.frontage ?? fresh.frontage,
    form: cells.presentForm ?? fresh.form,
    altitude: cells.altitude ?? fresh.altitude,
    burning: cells.burning ?? fresh.burning,
    faced: cells.faced ?? fresh.faced,
    adjustments: cells.adjustments ?? fresh.adjustments,
  };
}

/** The unit of a row and its animal form's row; nothing if either has a problem. */
export function readEntry(
  row: Row,
  animal: Row | undefined,
  rules: RulesTable,
): RosterEntry | undefined {
  const profile = readProfile(row, animal);
  if (row.problems.length || animal?.problems.length) return undefined;
  const { cells } = row;
  return {
    ...newEntry(row.isExported ? cells.name! : cells.name!.replace(/\s+/g, " "), profile),
    points: cells.points ?? pointsOf(profile, rules),
    status: readStatus(cells, freshStatus(profile)),
    athletics: cells.athletics ?? null,
    notes: cells.notes ?? "",
    art: cells.art ?? "",
    tokenArt: cells.tokenArt ?? "",
    animalArt: animal?.cells.art ?? "",
  };
}
