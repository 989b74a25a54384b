import type { Cells } from "./columns.ts";

/** All that people write in the cell of a unit's name. */
export interface NameCell {
  name: string;
  figures?: string;
  points?: string;
  /** A number in brackets that does not say what it counts, and the name with it left in. */
  bracket?: { value: string; name: string };
  form?: string;
  remarks: string[];
}

const COUNT_BEFORE = /^(\d+)(?: ?[x×] | ?[名个]| (?![-–—.:]))\s*(?=\P{N})/iu;
const COUNT_AFTER = / [x×] ?(\d+)$|×(\d+)$/i;
const BRACKET =
  /[(（[] ?([x×] ?)?(\d+(?:[.,]\d+)?) ?(?:(x|fig(?:ure)?s?|models?|men|[个名人])|(p(?:oin)?ts?|点|分))?\.?( each| ea\.?|\/fig)? ?[)）\]]/i;
const FORM_ALONE =
  /^[-– (]*(?:(?:as|in) (?:an? )?(jaguar|eagle|animal)s?(?: form)?|(jaguar|eagle|animal) form)\)?$/i;
const FORM_AFTER =
  /(?<=knights?|warriors?) ?[(,–-] ?(?:as |in )?(jaguar|eagle|animal|human)s?(?: form)?\)?$/i;

/** "7 Macaw" is one hero's name, and "300 Spartans" a unit's if its Figures say otherwise. */
function isCount(count: string, name: string, cells: Cells): boolean {
  if (cells.figures !== undefined) return cells.figures === Number(count);
  const isOne = cells.kind === "hero" || cells.command || cells.structure;
  return !isOne || count === "1" || name.endsWith("s");
}

export function readName(cell: string, cells: Cells): NameCell {
  const [first, ...remarks] = cell.split("\n").map((line) => line.replace(/\s+/g, " ").trim());
  const read: NameCell = { name: first.replace(/^\*\*(.+)\*\*$/, "$1"), remarks };

  const [written, before, after] =
    COUNT_BEFORE.exec(read.name) ?? COUNT_AFTER.exec(read.name) ?? [];
  if (written && isCount(before ?? after, read.name, cells)) {
    read.figures = before ?? after;
    read.name = read.name.replace(written, "");
  }

  const form = FORM_ALONE.exec(read.name) ?? FORM_AFTER.exec(read.name);
  if (form)
    return { ...read, form: form[1] ?? form[2], name: read.name.slice(0, form.index).trim() };

  const bracket = BRACKET.exec(read.name);
  if (!bracket?.index) return read;
  const [whole, times, value, figures, points, each] = bracket;
  if (times || figures) read.figures = value;
  else if (points || each) read.points = value;
  else read.bracket = { value, name: read.name };
  remarks.unshift(read.name.slice(bracket.index + whole.length).replace(/^[ ,;:–-]+/, ""));
  return { ...read, name: read.name.slice(0, bracket.index).trim() };
}
