import { convert, type Working } from "../../rules/army/conversion.ts";
import { faultyStatistics, type Statistics } from "../../rules/army/statistics.ts";
import type { HouseRules } from "../../rules/house-rules/house-rules.ts";
import type { Missile, Ranges, Weapon } from "../../rules/unit/profile.ts";
import { clueTo, scan } from "../clues.ts";
import type { Corrections, Described, Guess, Guesses } from "../guesses.ts";
import { label } from "../messages.ts";
import type { Context } from "../values.ts";
import { chosenFrom } from "./choices.ts";
import type { Label } from "./creature.ts";

export interface Converted {
  /** The statistics as they were printed, which the unit keeps in its notes. */
  note: string;
  working: Working[];
}

/** House defaults, in inches. */
const RANGES: Partial<Record<Missile, Ranges>> = {
  sling: { short: 5, medium: 10, long: 20 },
  spear: { short: 3, medium: 6, long: 9 },
  crossbow: { short: 6, medium: 12, long: 18 },
};
const USUAL_RANGES = { short: 5, medium: 10, long: 15 };
const BASE_BY_SIZE: Record<string, number> = { l: 1.25, h: 1.5, g: 2.5 };
const USUAL_COMMAND = 6;
/** A unit whose block gives no number has about this many Hits in all. */
const USUAL_HITS = 24;

const NOTED = [
  "armorClass",
  "hitDice",
  "class",
  "level",
  "thac0",
  "rate",
  "damage",
  "movement",
  "morale",
  "size",
] as const;

/** Where a block has a class and a level, it describes one person, unless it says how many. */
export function markCharacter(unit: Described): void {
  const { printed } = unit.row.line.creature!;
  const isMany = /(?:[^s]s|men)$/.test(unit.row.cells.name ?? "") && printed.level === "1";
  if (!printed.class || !printed.level || isMany) return;
  unit.hero ??= { words: `${printed.class} ${printed.level}`, facts: { kind: "hero" }, rank: 0 };
}

/** AD&D's creatures are foreign and undrilled, unless their names or the GM say otherwise. */
function replaceDefaults(guesses: Guesses, hits: number): void {
  const usual = { maztican: false, training: "irregular", figures: Math.ceil(USUAL_HITS / hits) };
  for (const [fact, value] of Object.entries(usual)) {
    const guess = guesses[fact as keyof typeof usual];
    if (guess && !guess.words && !guess.isCorrected) Object.assign(guess, { value });
  }
}

/** Several attacks with no weapon named are claws and teeth. */
function weaponIn(damage: string): Guess<Weapon> | undefined {
  const clue = clueTo("weapon", scan(damage).clues);
  if (clue) return { value: clue.facts.weapon!, words: clue.words };
  const isNatural = /claw|bite|talon|\//i.test(damage) && !/weapon/i.test(damage);
  return isNatural ? { value: "natural", words: damage } : undefined;
}

/**
 * army.conversion: fills a creature's row with its ratings, and adds its alternatives to the
 * guesses. Gives nothing, and a problem, if a statistic cannot be read.
 */
export function fillRow(
  { row, notes }: Described,
  guesses: Guesses,
  corrections: Corrections,
  { language }: Context,
  rules: HouseRules,
): Converted | undefined {
  const { printed, jumbled } = row.line.creature!;
  const { cells } = row;
  const name = cells.name ?? "";
  const named = (statistic: string): string => label(language, "StatBlock", statistic);
  if (jumbled) return void row.refuse(null, "jumbledColumns", { name, value: jumbled });
  const { statistics, shot, choices } = chosenFrom(printed, corrections);
  const [fault] = faultyStatistics(statistics as Statistics);
  if (fault) {
    const value = printed[fault as Label] ?? "";
    const cause = value ? "unreadStatistic" : "noStatistic";
    return void row.refuse(null, cause, { name, statistic: named(fault), value });
  }

  const { line, hits, hero, working } = convert(statistics as Statistics, rules);
  const { attack, missileAttack, armor, morale, move, fly } = line;
  Object.assign(cells, { attack: { attack }, armor, hits, morale, move: { move }, fly });
  Object.assign(guesses, choices);
  replaceDefaults(guesses, hits);
  const [size = ""] =
    /^[lhg](?=arge|uge|argantuan|\b)/.exec(printed.size?.toLowerCase() ?? "") ?? [];
  if (size) cells.baseWidth = BASE_BY_SIZE[size];
  if (missileAttack) {
    const missile = clueTo("missile", scan(shot!).clues)?.facts.missile ?? "other";
    Object.assign(cells, { missileAttack, missile, range: RANGES[missile] ?? USUAL_RANGES });
  }
  const weapon = weaponIn(choices.damage?.value ?? printed.damage ?? "");
  const { weapon: corrected } = corrections;
  if (weapon) guesses.weapon ??= corrected ? { value: corrected, isCorrected: true } : weapon;
  if ((guesses.kind?.value ?? cells.kind) === "hero") {
    if (hero.charisma) cells.charisma = hero.charisma;
    if (hero.calling) cells.command = USUAL_COMMAND;
    const { calling } = guesses;
    if (calling && !calling.isCorrected && (hero.calling || !calling.words)) {
      const usual = printed.level || weapon?.value !== "natural" ? "warrior" : "monster";
      guesses.calling = { value: hero.calling ?? usual, words: printed.class };
    }
  }
  const given = NOTED.filter((statistic) => printed[statistic]);
  const note = given.map((statistic) => `${named(statistic)} ${printed[statistic]}`).join("; ");
  notes.push(note);
  return { note, working };
}
