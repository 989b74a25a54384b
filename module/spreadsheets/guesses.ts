import { peoplesIn } from "../rules/unit/peoples.ts";
import {
  BLANK_LINE,
  BLANK_PROFILE,
  TRAITS,
  UNIT_KINDS,
  type UnitKind,
} from "../rules/unit/profile.ts";
import { clueTo, peopleOf, scan, type Clue } from "./clues.ts";
import type { Cells } from "./columns.ts";
import type { Choice } from "./creatures/choices.ts";
import type { Description } from "./describe.ts";
import { fillMachine } from "./machines.ts";
import type { Row } from "./row.ts";
import type { Facts } from "./terms.ts";

/** What the reader settles where a row does not state it, and the GM can settle otherwise. */
interface Guessed extends Facts, Record<Choice, string> {
  figures: number;
  pointsFor: "figure" | "unit";
}

export type Fact = keyof Guessed;
export type Corrections = Partial<Guessed>;

export interface Guess<Value = Guessed[Fact]> {
  value: Value;
  /** The words that it rests on; none for a default. */
  words?: string;
  /** Where the row rules out some of the usual choices. */
  choices?: readonly Value[];
  isCorrected?: boolean;
}

export type Guesses = { [Key in Fact]?: Guess<Guessed[Key]> };

/** What an army as a whole suggests for the rows that give no clue of their own. */
export interface ArmyGuesses {
  maztican: Guess<boolean>;
  /** How the roster spells humans, if any of its troops hate them. */
  humans?: string;
}

export interface Described extends Description {
  row: Row;
  animal?: Row;
}

const USUAL_FIGURES = { unit: BLANK_PROFILE.figures, knight: 6, hero: 1, building: 1 };

/** Troops this fast that have a die for charging are taken to be riding. */
const RIDING_MOVE = 15;

function fromClue<Key extends keyof Facts>(fact: Key, clue?: Clue): Guess<Facts[Key]> | undefined {
  return clue && { value: clue.facts[fact]!, words: clue.words };
}

function firstClue(fact: keyof Facts, { sources }: Description): Clue | undefined {
  for (const clues of sources) {
    const clue = clueTo(fact, clues);
    if (clue) return clue;
  }
  return undefined;
}

/** Any Maztican word outweighs a foreign one: "Nexalan cavalry". */
function originOf({ row, animal, clues }: Described): Guess<boolean> | undefined {
  const { traits = [], kind, knighthood } = row.cells;
  if (animal || knighthood) return { value: true };
  const stated = scan([kind === "knight" ? "" : kind, ...traits].join(" ")).clues;
  return fromClue("maztican", clueTo("maztican", clues.concat(stated)));
}

/** An army with foreign troops or creatures, and no Maztican clue, is foreign. */
export function armyOrigin(title: string, rows: readonly Described[]): Guess<boolean> {
  const origins = rows.flatMap((described) => {
    const { maztican } = described.row.cells;
    if (maztican === undefined) return originOf(described) ?? [];
    // Where only the foreigners are marked, the rest are not foreign.
    return { value: true };
  });
  origins.unshift(...[fromClue("maztican", clueTo("maztican", scan(title).clues)) ?? []].flat());
  return origins.find(({ value }) => value) ?? origins[0] ?? { value: true };
}

export function hatedHumans(rows: readonly Described[]): string | undefined {
  const foes = new Set(rows.flatMap(({ row }) => peoplesIn(row.cells.hates ?? "")));
  const clue = [...foes]
    .flatMap((foe) => scan(foe).clues)
    .find((it) => it.facts.people === "Humans");
  return clue && peopleOf(clue);
}

/** Its Type says, or else the columns that only one kind has. */
export function statedKind(cells: Cells, hasAnimal: boolean): UnitKind | undefined {
  const kind = UNIT_KINDS.find((each) => each === cells.kind);
  if (kind) return kind;
  if (hasAnimal || cells.knighthood) return "knight";
  if (cells.kind) return "unit";
  return cells.structure && "building";
}

function guessKind(described: Described): Guess<UnitKind> {
  const { figures, command, calling, spells, morale } = described.row.cells;
  const knight = firstClue("knighthood", described);
  const isOne = (figures ?? 1) === 1;
  const choices: UnitKind[] = isOne ? ["unit", "knight", "hero"] : ["unit", "knight"];
  if (knight) return { value: "knight", words: knight.words, choices };
  if (command || calling || spells?.length) return { value: "hero", choices };
  if (isOne && described.hero) return { value: "hero", words: described.hero.words, choices };
  return { value: figures === 1 && morale === undefined ? "hero" : "unit", choices };
}

function guessCavalry({ row: { cells }, clues }: Described): Guess<boolean> {
  const charges = cells.chargeAttack || cells.attack?.chargeAttack;
  const hasLance = clues.some(({ facts }) => facts.weapon === "lance");
  return { value: Boolean(charges || hasLance) && (cells.move?.move ?? 0) >= RIDING_MOVE };
}

/** "Heavy catapults (2)" are catapults, but "Catapult guards" are not. */
function isNamedAs({ name = "" }: Cells, words: string): boolean {
  return name
    .split(/[(（,，]/)[0]
    .replace(/[\s\d#]+$/, "")
    .endsWith(words);
}

/** All that a typed row leaves unsaid, with the GM's corrections in place of our own guesses. */
export function guessesFor(
  described: Described,
  army: ArmyGuesses,
  corrections: Corrections,
): Guesses {
  const { row, animal } = described;
  const { cells } = row;
  const guesses: Guesses = {};

  /** Settles a fact that the row does not state: by the GM's word, a clue, or else `usual`. */
  function guess<Key extends Fact>(
    fact: Key,
    found?: Guess<Guessed[Key]>,
  ): Guessed[Key] | undefined {
    const value = corrections[fact] as Guessed[Key] | undefined;
    const isCorrected = value !== undefined && (found?.choices?.includes(value) ?? true);
    const settled = isCorrected ? { ...found, value, isCorrected } : found;
    if (settled) (guesses as Record<Fact, Guess>)[fact] = settled;
    return settled?.value;
  }
  const worded = <Key extends keyof Facts>(fact: Key): Guess<Facts[Key]> | undefined =>
    fromClue(fact, firstClue(fact, described));

  const kind = statedKind(cells, Boolean(animal)) ?? guess("kind", guessKind(described))!;
  if (kind === "building") return guesses;
  if (kind === "knight" && !cells.knighthood) {
    const words = `${animal?.cells.form} ${cells.name} ${row.words.get("kind")}`;
    const named = /jaguar|豹/i.test(words)
      ? "jaguar"
      : /eagle|鹰/i.test(words)
        ? "eagle"
        : undefined;
    const value = named ?? (guesses.kind && "jaguar");
    guess("knighthood", value && { value });
  }
  if (kind === "hero" && !cells.calling)
    guess("calling", worded("calling") ?? { value: "warrior" });
  if (kind !== "hero" && cells.figures === undefined) {
    guess("figures", { value: cells.asHero || cells.command ? 1 : USUAL_FIGURES[kind] });
  }
  if (
    kind === "unit" &&
    !cells.training &&
    cells.kind !== "regular" &&
    cells.kind !== "irregular"
  ) {
    guess("training", worded("training") ?? { value: "regular" });
  }
  // An export leaves out the columns in which no unit has anything.
  for (const trait of row.isExported ? [] : TRAITS) {
    const isStated = cells.traits?.includes(trait) || cells.traits?.length === 0;
    if (isStated || cells.kind === trait) continue;
    const found = worded(trait);
    if (trait === "cavalry" && kind !== "knight") guess(trait, found ?? guessCavalry(described));
    else if (found?.value) guess(trait, found);
  }
  if (cells.maztican === undefined) {
    const isRiding = guesses.cavalry?.value && !guesses.cavalry.isCorrected;
    guess("maztican", originOf(described) ?? (isRiding ? { value: false } : army.maztican));
  }
  if (!cells.weapon) guess("weapon", worded("weapon"));
  const shoots =
    cells.attack?.missileAttack || cells.missileAttack || cells.range?.long || cells.long;
  if (shoots && !row.isExported && !cells.missile && !cells.weapon?.missile) {
    guess("missile", worded("missile") ?? { value: "other" });
  }
  const machine = kind === "unit" && !row.isExported ? worded("machine") : undefined;
  const missile = guesses.missile?.value ?? cells.missile ?? cells.weapon?.missile;
  if (machine && (missile ? missile === "siege" : isNamedAs(cells, machine.words!))) {
    guess("machine", machine);
  }
  if (!cells.people && !row.isExported) {
    const clue = firstClue("people", described);
    const people = clue ? peopleOf(clue) : army.humans;
    guess("people", people ? { value: people, words: clue?.words } : undefined);
  }
  return guesses;
}

const GUESSED_COLUMNS = [
  "kind",
  "knighthood",
  "calling",
  "figures",
  "training",
  "maztican",
  "missile",
  "people",
] as const;

/** Fills a row's empty cells with what was guessed. */
export function applyGuesses({ cells, line }: Row, guesses: Guesses): void {
  const { kind, weapon, machine } = guesses;
  for (const column of GUESSED_COLUMNS) {
    if (guesses[column]) (cells as Record<string, unknown>)[column] = guesses[column].value;
  }
  // A hero or undead that the GM makes into living troops had no ML to give.
  const isRecast = kind?.isCorrected || guesses.undead?.isCorrected;
  if (isRecast && cells.kind !== "hero") cells.morale ??= BLANK_LINE.morale;
  if (weapon) cells.weapon = { weapon: weapon.value };
  if (machine) fillMachine(cells, machine.value, Boolean(line.creature));
  const traits = TRAITS.filter((trait) => guesses[trait]?.value);
  if (traits.length) cells.traits = [...(cells.traits ?? []), ...traits];
}
