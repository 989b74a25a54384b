import type { Ranges, RosterLine } from "../rules/unit/profile.ts";
import { mendedRanges, rangeFaults } from "../rules/unit/validity.ts";
import { COLUMN_FIELDS, stated } from "./columns.ts";
import { tidyDice } from "./notation.ts";
import type { Row } from "./row.ts";

const BANDS = ["short", "medium", "long"] as const;

function readRanges(row: Row, before: Ranges): Ranges {
  const { cells } = row;
  if (!cells.range && !BANDS.some((band) => band in cells)) return before;
  if (!cells.range && !before.long) row.need(...BANDS);
  const [short, medium, long] = BANDS.map(
    (band) => row.either(band, cells[band], cells.range?.[band]) ?? before[band],
  );
  const range = { short, medium, long };
  if (!row.problems.length) row.check(rangeFaults(range));
  return mendedRanges(range);
}

/** unit.roster: the dice, weapons and ratings of a row. What it does not give stays as `before`. */
export function readLine(row: Row, before: RosterLine): RosterLine {
  const { cells, isExported } = row;
  const dice = (text?: string): string | undefined => (text && !isExported ? tidyDice(text) : text);
  const further = (column: "chargeAttack" | "missileAttack"): string =>
    row.either(column, dice(cells[column]), dice(cells.attack?.[column])) ?? before[column];

  const attack = dice(cells.attack?.attack) ?? before.attack;
  const range = readRanges(row, before.range);
  let missileAttack = further("missileAttack");
  if (!isExported && range.long && !missileAttack && range !== before.range) {
    missileAttack = attack;
    row.warn("attack", "noMissileDice");
  }
  if (!isExported && missileAttack && !range.long) row.warn("range", "noRange");

  const kept = before.missile === "none" ? "other" : before.missile;
  const unarmed = before.missileAttack ? "none" : before.missile;
  return {
    ...before,
    ...stated(cells, COLUMN_FIELDS.line),
    attack,
    chargeAttack: further("chargeAttack"),
    missileAttack,
    missile: cells.missile ?? (missileAttack ? (cells.weapon?.missile ?? kept) : unarmed),
    range,
    weapon: cells.weapon?.weapon ?? before.weapon,
    move: cells.move?.move ?? before.move,
    fly: row.either("fly", cells.fly, cells.move?.fly) ?? before.fly,
  };
}
