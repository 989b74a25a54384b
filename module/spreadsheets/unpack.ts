import type { Column } from "./columns.ts";
import { RANGES } from "./notation.ts";
import { plain } from "./values.ts";

/** A part of a cell, and the column that it belongs in. */
export type Piece = [column: Column, text: string];

const HAS_INCH_MARK = /["”“″＂]|['′’]{2}|in|寸/i;

/** One value under "ML/CD": troops have a morale, and a hero a diameter in inches. */
function moraleOrCommand(text: string): Piece[] {
  return [[HAS_INCH_MARK.test(text) || Number(text) > 20 ? "command" : "morale", text]];
}

/** A cell under a heading such as "AR/Hits". The last column takes the rest, as ranges need. */
export function splitShared(columns: Column[], text: string): Piece[] {
  if (columns.length === 1) return [[columns[0], text]];
  const parts = /^n\/a$/i.test(text) ? [text] : text.split(/[/／\n]/);
  const isMoraleOrCommand = columns.includes("morale") && columns.includes("command");
  if (isMoraleOrCommand && parts.length === 1) return moraleOrCommand(text);
  if (columns[0] === "name" || columns.includes("notes")) return [[columns[0], text]];
  if (columns[1] === "range" && ENDS_IN_RANGES.test(text)) return [[columns[0], text]];
  const last = columns.length - 1;
  return columns.map((column, index) => [
    column,
    (index < last ? (parts[index] ?? "") : parts.slice(last).join("/")).trim(),
  ]);
}

const ENDS_IN_RANGES = new RegExp(
  `^(.*?[\\d\\]])[\\s,;(]+(${RANGES.source.slice(1, -1)})\\)?$`,
  "s",
);

/** Words that only say what a column's numbers count. */
const UNITS: Partial<Record<Column, RegExp>> = {
  figures: /^[x×] ?| ?(x|×|fig(ure)?s?\.?|models?|men|[个名人])$/i,
  points: / ?(p(oin)?ts?\.?|点|分)( each)?$/i,
  total: / ?(p(oin)?ts?\.?|点|分)$/i,
};

/** Whether a cell may hold more than its value. */
export function isPacked(column: Column, text: string): boolean {
  return column in UNITS ? /\D/.test(text) : /[/／]/.test(text);
}

/** The facts in a cell that is short and not free text: `6*6 5/10/15`, `120 pts`. */
export function unpack(column: Column, text: string): Piece[] {
  const unit = UNITS[column];
  if (unit) return [[column, text.replace(unit, "") || text]];
  const mayHoldRanges = (column === "attack" || column === "missileAttack") && /[/／]/.test(text);
  const [, dice, ranges] = (mayHoldRanges && ENDS_IN_RANGES.exec(plain(text))) || [];
  if (!dice) return [[column, text]];
  return [
    [column, dice],
    ["range", ranges],
  ];
}

/** The value of a rating that has a remark after it: `7 (6 with shields)`, `9, Sw 6`, `Steady (12)`. */
export function withoutRemark(text: string): string | undefined {
  const match =
    /^(\d[^\n(]*?)(?: ?[(\n].+|,? [a-z]{2,}\.? ?\d+\W*|[*†]+)$/is.exec(plain(text)) ??
    /^\p{L}+ ?\((\d+)\)$/u.exec(plain(text));
  return match?.[1];
}
