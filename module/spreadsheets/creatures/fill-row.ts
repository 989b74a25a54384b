import { convert, type Working } from "../../rules/army/conversion.ts";
import { faultyStatistics, type Statistics } from "../../rules/army/statistics.ts";
import type { HouseRules } from "../../rules/house-rules/house-rules.ts";
import type { Missile, Ranges } from "../../rules/unit/profile.ts";
import { clueTo, scan } from "../clues.ts";
import type { Corrections, Described, Guesses } from "../guesses.ts";
import { label } from "../messages.ts";
import type { Context } from "../values.ts";
import { chosenFrom } from "./choices.ts";
import type { Label } from "./creature.ts";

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

/**
 * army.conversion: fills a creature's row with its ratings, and adds its alternatives to the
 * guesses. Gives the working; nothing, and a problem, if a statistic cannot be read.
 */
export function fillRow(
  { row, notes }: Described,
  guesses: Guesses,
  corrections: Corrections,
  { language }: Context,
  rules: HouseRules,
): Working[] | undefined {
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
  const width =
    BASE_BY_SIZE[
      /^[lhg](?=arge|uge|argantuan|\b)/i.exec(printed.size ?? "")?.[0].toLowerCase() ?? ""
    ];
  if (width) cells.baseWidth = width;
  if (missileAttack) {
    const missile = clueTo("missile", scan(shot!).clues)?.facts.missile ?? "other";
    Object.assign(cells, { missileAttack, missile, range: RANGES[missile] ?? USUAL_RANGES });
  }
  const weapon = clueTo("weapon", scan(choices.damage?.value ?? printed.damage ?? "").clues);
  if (weapon)
    guesses.weapon ??= {
      value: corrections.weapon ?? weapon.facts.weapon!,
      words: weapon.words,
      isCorrected: !!corrections.weapon,
    };
  if ((guesses.kind?.value ?? cells.kind) === "hero") {
    if (hero.charisma) cells.charisma = hero.charisma;
    if (hero.calling) cells.command = USUAL_COMMAND;
    if (guesses.calling && !guesses.calling.isCorrected) {
      const usual = guesses.calling.words || printed.level ? guesses.calling.value : "monster";
      guesses.calling = {
        value: hero.calling ?? usual,
        words: printed.class ?? guesses.calling.words,
      };
    }
  }
  const given = NOTED.filter((statistic) => printed[statistic]);
  notes.push(given.map((statistic) => `${named(statistic)} ${printed[statistic]}`).join("; "));
  return working;
}
