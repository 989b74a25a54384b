import type { Language } from "../content/catalogue.ts";
import type { AbilityEntry, RosterEntry, SpellEntry } from "../rules/army/roster-entry.ts";
import { groupBy } from "../rules/group-by.ts";
import { DEFAULT_RULES, type HouseRules } from "../rules/house-rules/house-rules.ts";
import { pairForms } from "./animal-rows.ts";
import { fillRow, markCharacter, type Converted } from "./creatures/fill-row.ts";
import { describe } from "./describe.ts";
import {
  applyGuesses,
  armyOrigin,
  guessesFor,
  hatedHumans,
  type ArmyGuesses,
  type Corrections,
  type Described,
  type Guesses,
} from "./guesses.ts";
import { isAnimalForm } from "./kinds.ts";
import { namesakes, type Existing } from "./namesakes.ts";
import { arePricedWhole, hasLoosePrice } from "./prices.ts";
import { problemAt, type Problem } from "./problem.ts";
import { pointsEach, readEntry } from "./read-entry.ts";
import type { Source } from "./read-source.ts";
import { Row } from "./row.ts";
import {
  headerPlace,
  isAside,
  missingColumns,
  repeatedColumn,
  unknownColumns,
} from "./block-checks.ts";
import type { Block } from "./blocks.ts";
import type { Context } from "./values.ts";
import { gist } from "./messages.ts";

export interface DraftOptions {
  /** The language of the messages. Headings and cells are read in every language. */
  language?: Language;
  /** Prices the rows that give no points. */
  rules?: HouseRules;
  /** The spells that a Spells cell can call by name. */
  spells?: readonly SpellEntry[];
  /** The abilities that Traits and Notes can call by name. */
  abilities?: readonly AbilityEntry[];
  /** The GM's, by each reading's `key`. */
  corrections?: ReadonlyMap<number, Corrections>;
  /** The units that an army of the roster would join. Armies that share a list share its units. */
  existing?: (army: string) => readonly Existing[];
  /** A row that names an existing unit gives that unit, changed only in what the row states. */
  overwrites?: boolean;
}

/** One unit as it would be imported. */
export interface Reading {
  /** The same whenever its source is read. */
  key: number;
  /** Its army's title; empty if the roster gives none. */
  army: string;
  entry: RosterEntry;
  guesses: Guesses;
  namesake?: Existing;
  /** How its ratings were converted from AD&D statistics. */
  converted?: Converted;
}

export interface Draft {
  readings: Reading[];
  /** The number of rows that name an existing unit, those with problems included. */
  clashes: number;
  /** Why rows, tables or the whole file could not be read. */
  problems: Problem[];
  /** What was passed over or assumed in the rest. */
  warnings: Problem[];
}

interface Unit extends Described {
  key: number;
}

/** Turns a source's tables into units: first what each row states, then what must be guessed. */
class Drafter {
  readonly draft: Draft;
  private readonly context: Context;
  private readonly rules: HouseRules;
  private readonly rows = new Map<Block, Row[]>();
  private readonly armies = new Map<string, ArmyGuesses>();
  private readonly namesakes = new Map<Described, Existing>();

  constructor(
    source: Source,
    private readonly options: DraftOptions,
  ) {
    const {
      language = "en",
      rules = DEFAULT_RULES,
      spells = [],
      abilities = [],
      existing,
    } = options;
    const byGist = new Map(spells.map((spell) => [gist(spell.name), spell]));
    this.context = { language, spells: byGist, abilities };
    this.rules = rules;
    const [problems, warnings] = [source.problems, source.warnings].map((errors) =>
      errors.map((error) => error.asProblem(language)),
    );
    this.draft = { readings: [], clashes: 0, problems, warnings };

    const units = source.blocks
      .flatMap((block) => this.described(block))
      .map((unit, key) => Object.assign(unit, { key }));
    const hasRoster = source.blocks.some(({ header }) => !isAside(header));
    const wanted = units.filter(({ row }) => !hasRoster || !isAside(row.block.header));
    const armies = groupBy(wanted, ({ row }) => row.line.army);
    const humans = hatedHumans(wanted);
    for (const [army, rows] of armies)
      this.armies.set(army, { maztican: armyOrigin(army, rows), humans });
    const places = groupBy([...armies], ([army]) => existing?.(army));
    for (const [there, sharing] of places) {
      const rows = sharing.flatMap(([, rows]) => rows);
      for (const pair of namesakes(rows, there ?? [])) this.namesakes.set(...pair);
    }
    this.draft.clashes = this.namesakes.size;

    const byTable = groupBy(wanted, ({ row }) => row.block);
    for (const block of source.blocks) {
      if (!hasRoster || !isAside(block.header)) this.readTable(block, byTable.get(block) ?? []);
      else warnings.push(problemAt(headerPlace(block), "notRoster", language));
    }
  }

  private described(block: Block): Described[] {
    const rows = block.body.map((line) => new Row(block, line, this.context));
    this.rows.set(block, rows);
    const described = rows.map((row) => Object.assign(describe(row, this.context), { row }));
    const animals = pairForms(rows);
    return described
      .filter(({ row }) => !isAnimalForm(row.cells))
      .map((unit) => Object.assign(unit, { animal: animals.get(unit.row) }));
  }

  private overwritten(unit: Unit): RosterEntry | undefined {
    return this.options.overwrites ? this.namesakes.get(unit)?.entry : undefined;
  }

  private readTable(block: Block, units: Unit[]): void {
    const { draft, context } = this;
    const isUpdate = units.some((unit) => this.overwritten(unit));
    const fault = repeatedColumn(block) ?? (isUpdate ? undefined : missingColumns(block, context));
    if (fault) return void draft.problems.push(fault.asProblem(context.language));
    for (const column of unknownColumns(block)) {
      const place = { ...headerPlace(block), column };
      draft.warnings.push(problemAt(place, "unknownColumn", context.language));
    }
    const read = units.flatMap((unit) => {
      const reading = this.readUnit(unit);
      return reading ? { reading, row: unit.row } : [];
    });
    this.settlePrices(read.filter(({ row, reading }) => hasLoosePrice(row, reading.entry)));
    draft.readings.push(...read.map(({ reading }) => reading));
    for (const { problems, warnings } of this.rows.get(block)!) {
      draft.problems.push(...problems);
      if (!problems.length) draft.warnings.push(...warnings);
    }
  }

  private readUnit(unit: Unit): Reading | undefined {
    const { key, row } = unit;
    const { army, creature } = row.line;
    if (creature) markCharacter(unit);
    const before = this.overwritten(unit);
    const corrections = this.options.corrections?.get(key) ?? {};
    const guesses = before ? {} : guessesFor(unit, this.armies.get(army)!, corrections);
    const converted = creature && fillRow(unit, guesses, corrections, this.context, this.rules);
    if (creature && !converted) return undefined;
    applyGuesses(row, guesses);
    const entry = readEntry(unit, this.rules, before);
    return entry && { key, army, entry, guesses, namesake: this.namesakes.get(unit), converted };
  }

  /** A column of "Cost" or "Points" holds the same thing all the way down. */
  private settlePrices(priced: { reading: Reading; row: Row }[]): void {
    const counted = priced.map(({ reading }) => reading).filter(({ guesses }) => !guesses.figures);
    const isWhole = arePricedWhole(
      counted.map(({ entry }) => entry),
      this.rules,
    );
    if (isWhole) priced[0].row.warn("points", "pricedWhole");
    for (const { reading } of priced) {
      const { key, entry, guesses } = reading;
      const corrected = this.options.corrections?.get(key)?.pointsFor;
      const value = corrected ?? (isWhole ? "unit" : "figure");
      guesses.pointsFor = { value, isCorrected: Boolean(corrected) };
      if (value === "unit") entry.points = pointsEach(entry.points, entry.figures);
    }
  }
}

export function draftOf(source: Source, options: DraftOptions = {}): Draft {
  return new Drafter(source, options).draft;
}
