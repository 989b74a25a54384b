import { pointsOf } from "../rules/army/points.ts";
import { newEntry, type AbilityEntry, type RosterEntry } from "../rules/army/roster-entry.ts";
import type { HouseRules } from "../rules/house-rules/house-rules.ts";
import {
  BLANK_LINE,
  BLANK_PROFILE,
  BUILDING_LINE,
  STRUCTURE_FACTS,
  TRAININGS,
  type Profile,
  type RosterLine,
  type UnitKind,
} from "../rules/unit/profile.ts";
import { followingFrontage, freshStatus, type Status } from "../rules/unit/status.ts";
import { mendedStatus, statusFaults } from "../rules/unit/validity.ts";
import { COLUMN_FIELDS, EMPTY_CELLS, stated, statusKey, type Column } from "./columns.ts";
import { statedKind, type Described } from "./guesses.ts";
import { indexOf } from "./header.ts";
import { ANIMAL_COLUMNS, UNUSED_COLUMNS } from "./kinds.ts";
import { readLine } from "./read-line.ts";
import type { Row } from "./row.ts";

/** No infantry or cavalry base is this wide, so such a number was meant as millimetres. */
const WIDEST_BASE = 15;

function setAside(row: Row, isUnused: (column: Column) => boolean): void {
  for (const column of (Object.keys(row.cells) as Column[]).filter(isUnused)) {
    const value = row.cells[column];
    if (value && value !== EMPTY_CELLS[column]) row.warn(column, "unusedCell");
    delete row.cells[column];
  }
}

function readBase(row: Row, profile: Omit<Profile, "base">, before?: Profile): Profile["base"] {
  const { base, baseWidth, baseDepth } = row.cells;
  const isBuilding = profile.kind === "building";
  const given = row.either("baseWidth", baseWidth, base?.width);
  const width = given ?? before?.base.width ?? (isBuilding ? 2 : 1);
  const usualDepth = before?.base.depth ?? width * (profile.traits.includes("cavalry") ? 2 : 1);
  if (!isBuilding && !row.isExported && (given ?? 0) >= WIDEST_BASE) {
    row.refuse(base ? "base" : "baseWidth", "baseInMm", { value: width });
  }
  return { width, depth: row.either("baseDepth", baseDepth, base?.depth) ?? usualDepth };
}

/** knight.forms: the two forms have a line each, but share their Hits. */
function readAnimal(
  animal: Row,
  knight: Row,
  morale: number,
  before?: RosterLine | null,
): RosterLine {
  setAside(animal, (column) => !ANIMAL_COLUMNS.has(column));
  for (const column of ["hits", "figures"] as const) {
    const [value, other] = [animal.cells[column], knight.cells[column]];
    if (value && other && value !== other) animal.refuse(column, "formsDiffer", { value, other });
  }
  if (!before) animal.need("attack", "armor", "move");
  return readLine(animal, before ?? { ...BLANK_LINE, weapon: "natural", morale });
}

/** Under "ML/CD", a hero's number is the diameter, with or without an inch mark. */
function takeMoraleAsCommand({ cells, block: { header } }: Row): void {
  const isShared = indexOf(header, "morale") === indexOf(header, "command");
  if (!isShared || cells.command !== undefined || cells.morale === undefined) return;
  cells.command = cells.morale;
  delete cells.morale;
}

/** Heroes and undead never check morale. */
function needRatings(row: Row, kind: UnitKind, isOne: boolean): void {
  if (kind === "building") return row.need("name", "structure");
  row.need("name", "hits", "attack", "armor", "move");
  if (!isOne && !row.cells.traits?.includes("undead")) row.need("morale");
  if (kind === "knight") row.need("knighthood");
}

/** The abilities that a row names are added to those that the unit has, once. */
function readAbilities({ row, abilities }: Described, before?: RosterEntry): AbilityEntry[] {
  const own = row.cells.abilityData ?? before?.abilities ?? [];
  return abilities.reduce(
    (all, it) => (all.some(({ name }) => name === it.name) ? all : [...all, it]),
    [...own],
  );
}

function readProfile(described: Described, before?: RosterEntry): Profile {
  const { row, animal } = described;
  const { cells } = row;
  const kind = before?.kind ?? statedKind(cells, Boolean(animal)) ?? "unit";
  const usual = before ?? BLANK_PROFILE;
  if (kind === "hero") takeMoraleAsCommand(row);
  setAside(row, (column) => UNUSED_COLUMNS[kind].has(column));
  const commandsAlone = kind === "knight" && !!cells.command && cells.figures === 1;
  const asHero = cells.asHero ?? before?.asHero ?? (commandsAlone && !row.isExported);
  const isOne = kind === "hero" || kind === "building" || asHero;
  if (!before) needRatings(row, kind, isOne);
  if (animal && kind !== "knight") animal.refuse("form", "noKnight");
  if (!animal && kind === "knight" && !before) row.warn("form", "noAnimal");
  if (isOne && (cells.figures ?? 1) > 1) {
    row.refuse("figures", "oneFigure", { value: cells.figures! });
  }

  const line = kind === "building" ? BUILDING_LINE : readLine(row, usual.line);
  const traits = new Set(cells.traits ?? usual.traits);
  if (cells.kind === "cavalry") traits.add("cavalry");
  const isRebuilt = cells.structure && cells.structure !== usual.structure;
  const profile = {
    ...usual,
    ...stated(cells, COLUMN_FIELDS.profile),
    kind,
    figures: isOne ? 1 : (cells.figures ?? usual.figures),
    hits: cells.hits ?? (isRebuilt ? STRUCTURE_FACTS[cells.structure!].hits : usual.hits),
    points: usual.points,
    line,
    training: cells.training ?? TRAININGS.find((each) => each === cells.kind) ?? usual.training,
    traits: [...traits],
    animal: animal ? readAnimal(animal, row, line.morale, usual.animal) : usual.animal,
    asHero,
    spells: cells.spells ?? usual.spells,
    abilities: readAbilities(described, before),
  };
  profile.base = readBase(row, profile, before);
  return profile;
}

/** A formation and a frontage that nobody chose follow the new roster line. */
function keptStatus(profile: Profile, before?: RosterEntry): Status {
  const fresh = freshStatus(profile);
  if (!before) return fresh;
  const [{ status }, usual] = [before, freshStatus(before)];
  const isReformed = status.formation === usual.formation || before.training !== profile.training;
  return {
    ...status,
    formation: isReformed ? fresh.formation : status.formation,
    frontage: followingFrontage(status.frontage, before, profile),
  };
}

function readStatus(row: Row, profile: Profile, kept: Status): Status {
  const status = { ...kept };
  for (const [column, value] of Object.entries(stated(row.cells, COLUMN_FIELDS.status))) {
    Reflect.set(status, statusKey(column), value);
  }
  const faults = statusFaults(profile, status);
  if (!row.problems.length) row.check(faults);
  return faults.length ? mendedStatus(profile, status) : status;
}

/** Of a figure's points and the unit's, the smaller is the figure's, whichever heading it had. */
function readPoints(row: Row, figures: number): number | undefined {
  const { points, total } = row.cells;
  if (total === undefined) return points;
  if (points === undefined) return pointsEach(total, figures);
  const [each, value] = [Math.min(points, total), Math.max(points, total)];
  const sum = Math.round(each * figures * 100) / 100;
  if (sum !== value) row.warn("total", "totalDiffers", { value, figures, each, sum });
  return each;
}

export function pointsEach(total: number, figures: number): number {
  return Math.round((total / figures) * 1e5) / 1e5;
}

/** Remarks from other cells are added to the notes that a unit has, once. */
function readNotes({ row, notes }: Described, before?: RosterEntry): string {
  const own = row.cells.notes ?? before?.notes ?? "";
  return [own, ...notes.filter((note) => !own.includes(note))].filter(Boolean).join("\n");
}

/**
 * The unit of a row and its animal form's row; nothing if either has a problem. With `before`, it
 * is that unit, changed only in what the rows state.
 */
export function readEntry(
  described: Described,
  rules: HouseRules,
  before?: RosterEntry,
): RosterEntry | undefined {
  const { row, animal } = described;
  if (row.line.fault) return undefined;
  const profile = readProfile(described, before);
  const status = readStatus(row, profile, keptStatus(profile, before));
  if (row.problems.length || animal?.problems.length) return undefined;
  const { cells } = row;
  const usual: RosterEntry = before
    ? { ...before, ...profile, spells: before.spells, abilities: readAbilities(described, before) }
    : newEntry(cells.name!, profile);
  return Object.assign(usual, {
    spells: cells.spells ?? usual.spells,
    points: readPoints(row, profile.figures) ?? before?.points ?? pointsOf(profile, rules),
    status,
    athletics: cells.athletics ?? usual.athletics,
    notes: readNotes(described, before),
    art: cells.art ?? usual.art,
    tokenArt: cells.tokenArt ?? usual.tokenArt,
    animalArt: animal?.cells.art ?? usual.animalArt,
  });
}
