import { BLANK_LINE, isAscending, type Ranges, type RosterLine } from "../rules/unit/profile.ts";
import { armsIn } from "./arms.ts";
import { tidyDice } from "./notation.ts";
import type { Row } from "./row.ts";

const BANDS = ["short", "medium", "long"] as const;

function readRanges(row: Row): Ranges {
  const { cells } = row;
  if (!cells.range && BANDS.some((band) => band in cells)) row.need(...BANDS);
  const [short, medium, long] = BANDS.map(
    (band) => row.either(band, cells[band], cells.range?.[band]) ?? 0,
  );
  const range = { short, medium, long };
  if (!row.isExported && !row.problems.length && !isAscending(range)) {
    row.refuse("long", "bandsOutOfOrder", range);
  }
  return range;
}

/** unit.roster: the dice, weapons and ratings of a row. `morale` stands in for an empty ML. */
export function readLine(row: Row, morale?: number): RosterLine {
  const { cells, isExported } = row;
  row.need("attack", "armor", "move");
  if (morale === undefined) row.need("morale");
  const dice = (text?: string): string | undefined => (text && !isExported ? tidyDice(text) : text);
  const further = (column: "chargeAttack" | "missileAttack"): string =>
    row.either(column, dice(cells[column]), dice(cells.attack?.[column])) ?? "";

  const attack = dice(cells.attack?.attack) ?? "";
  const range = readRanges(row);
  let missileAttack = further("missileAttack");
  if (!isExported && range.long && !missileAttack) {
    missileAttack = attack;
    row.warn("attack", "noMissileDice");
  }
  if (!isExported && missileAttack && !range.long) row.warn("range", "noRange");

  const named = armsIn(cells.name ?? "");
  const shoots = missileAttack ? (cells.weapon?.missile ?? named.missile ?? "other") : "none";
  return {
    attack,
    chargeAttack: further("chargeAttack"),
    missileAttack,
    missile: cells.missile ?? shoots,
    range,
    weapon: (cells.weapon ?? named).weapon ?? BLANK_LINE.weapon,
    armor: cells.armor!,
    morale: cells.morale ?? morale!,
    move: cells.move?.move as number,
    fly: row.either("fly", cells.fly, cells.move?.fly) ?? 0,
  };
}
