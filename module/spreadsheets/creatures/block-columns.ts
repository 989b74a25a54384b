import { titlesIn } from "./block-names.ts";
import type { Creature, Label } from "./creature.ts";

/** A label, and all the text from it to the next. */
export interface Field {
  label: Label;
  row: number;
  /** Where its text starts in its line. */
  indent: number;
  text: string;
  /** It opens a line, as in a monster book, and does not run on, as in an adventure. */
  isListed: boolean;
}

/** Where only a space parts two columns: after a value, and before a number or a capital. */
const BETWEEN_VALUES =
  /(?<=[\w)*"”])(?<!\b(?:or|to|Fl|Sw|Br|Cl|Jp|Wb|x)) (?=-?\d|(?<=Nil )\+|\p{Lu})(?![^(]*\))/u;

const NEEDED: Label[] = ["armorClass", "movement", "hitDice", "thac0", "damage"];

function cellsOf(line: string, gap: RegExp): string[] {
  return line.trim().split(gap);
}

/** A statistic for each column. One that runs on to more lines is joined up by where they stand. */
function valuesOf({ text, indent }: Field, count: number, gap: RegExp): string[] | undefined {
  const [first, ...more] = text.trimEnd().split("\n");
  const tabbed = first.split("\t").slice(1);
  const cells = tabbed.length === count ? tabbed : cellsOf(first, gap);
  if (cells.length === 1) return Array<string>(count).fill([first, ...more].join(" "));
  if (cells.length !== count) return undefined;
  let at = 0;
  const starts = cells.map((cell) => (at = first.indexOf(cell, at) + cell.length) - cell.length);
  for (const line of more) {
    for (const { index, 0: words } of line.matchAll(/\S+(?: \S+)*/g)) {
      const tabs = line.slice(0, index).split("\t").length - 1;
      const column = tabs ? tabs - 1 : starts.findLastIndex((start) => start + indent <= index + 2);
      cells[Math.min(count - 1, Math.max(0, column))] += ` ${words}`;
    }
  }
  return cells;
}

function namesOf(lead: string, count: number): string[] {
  const [nearest = "", above = ""] = titlesIn(lead);
  const names = [/\s{2,}|\t/, / /]
    .map((gap) => cellsOf(nearest, gap))
    .find(({ length }, way) => length === count || (!way && length === count + 1))
    ?.slice(-count);
  if (!names) return Array.from({ length: count }, (_, at) => `${nearest.trim()} ${at + 1}`);
  // A page headed "Giant" has columns headed "Hill" and "Frost".
  const kind = /^\p{L}+$/u.exec(above.trim())?.[0] ?? "";
  const has = (name: string): boolean =>
    name.toLowerCase().includes(kind.toLowerCase().slice(0, -1));
  return names.map((name) => (has(name) ? name : `${kind}, ${name}`));
}

/** The creatures of a listed block: `whole` itself, or one for each column. */
export function columnsOf(lead: string, fields: Field[], whole: Creature): Creature[] {
  const lines = fields
    .filter(({ label }) => NEEDED.includes(label))
    .map(({ text }) => text.split("\n")[0]);
  const layouts = [/\s{2,}|\t/, BETWEEN_VALUES].map((gap) => {
    const counts = lines.map((line) => cellsOf(line, gap).length).sort((a, b) => a - b);
    return { gap, count: counts[counts.length >> 1] };
  });
  // With only spaces to go by, "Overall 2, underside 4" must not be taken for two columns.
  const isBare = lines.some(
    (line) => !/[\p{L},]/u.test(line) && cellsOf(line, BETWEEN_VALUES).length === layouts[1].count,
  );
  const { gap, count } = layouts.find(({ count }, way) => count > 1 && (!way || isBare)) ?? {};
  const isNamed = fields.some(({ label }) => label === "name");
  if (!gap || !count) {
    const name = isNamed ? whole.printed.name : titlesIn(lead)[0]?.trim().replace(/:$/, "");
    return [{ ...whole, printed: { ...whole.printed, name: name ?? whole.printed.name } }];
  }
  const creatures = namesOf(lead, count).map((name): Creature => ({
    row: whole.row,
    printed: { name },
  }));
  for (const field of fields) {
    const values = valuesOf(field, count, gap);
    for (const [at, creature] of creatures.entries()) {
      if (values) creature.printed[field.label] = values[at].replace(/\s+/g, " ").trim();
      else if (!["other", "opening"].includes(field.label)) creature.jumbled ??= field.text.trim();
    }
  }
  return creatures;
}
