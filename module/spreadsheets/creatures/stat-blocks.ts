import { columnsOf, type Field } from "./block-columns.ts";
import { classIn, nameInProse } from "./block-names.ts";
import { coreCount, HEADING, labelOf, SHORT_FORM, type Creature, type Label } from "./creature.ts";

const LONGEST_FIELD = 600;

/** Without the marks of Markdown and wikis, and with a table's bars as tabs. */
function unmarked(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, " ")
    .replaceAll("；", ";")
    .replace(/\*\*|__|'''|^ {0,3}(?:#+ |> ?|[-*•] (?=\D)|\| ?|```\w*)|^[-=|: ]{3,}$/gm, "")
    .replace(/^[-=|: ]{3,}$| ?\| ?$/gm, "")
    .replace(/ ?\| ?/g, "\t");
}

interface Mark {
  label: Label;
  start: number;
  end: number;
}

/** `above` is the label whose value may run on into this line. */
function marksIn(line: string, above?: Label): Mark[] {
  const found = [...line.matchAll(HEADING), ...line.matchAll(SHORT_FORM)];
  const marks: Mark[] = [];
  let end = 0;
  for (const { index: start, 0: words } of found.sort((a, b) => a.index - b.index)) {
    const [before, after] = [line.slice(end, start), line.slice(start + words.length)];
    const label = labelOf(words)!;
    // The HD of "THAC0: 4 HD: 17" and the hp of "Hit Dice: 1-4 hp" are part of a value.
    const isTabled = ["thac0", "other"].includes(marks.at(-1)?.label ?? above ?? "");
    const hasValue = /^ \d/.test(after) || (/^: ?\d/.test(after) && !isTabled);
    const isUnit = label.startsWith("hit") && /[\d+] ?$/.test(before) && !hasValue;
    const isBracketed = marks.length > 0 && /\([^)]*$/.test(before);
    // A wrapped line of prose can open with "damage" or "size".
    const isProse = !before.trim() && /^[a-z]{4}/.test(words) && /^ [a-z]/.test(after);
    if (start < end || isUnit || isBracketed || isProse) continue;
    end = start + words.length + /^(?: ?[:：=.])?/.exec(after)![0].length;
    marks.push({ label, start, end });
  }
  return marks;
}

/** The text before the first label, and the fields. */
function fieldsIn(text: string): [string, Field[]] {
  const fields: Field[] = [];
  const lead = { text: "" };
  for (const [index, line] of text.split("\n").entries()) {
    const marks = line.length > 10 * LONGEST_FIELD ? [] : marksIn(line, fields.at(-1)?.label);
    const before = line.slice(0, marks[0]?.start);
    (fields.at(-1) ?? lead).text += `\n${before}`;
    for (const [at, { label, end }] of marks.entries()) {
      const text = line.slice(end, marks[at + 1]?.start);
      const isListed = marks.length === 1 && !before.trim() && !/;\s*$/.test(text);
      fields.push({ label, row: index + 1, indent: end, text, isListed });
    }
  }
  return [lead.text, fields];
}

/** A page copied from a PDF can give all the labels, and then all the values. */
function dealValues(fields: Field[]): void {
  let first = 0;
  for (const [index, field] of fields.entries()) {
    if (field.isListed && !field.text.trim()) continue;
    const waiting = fields.slice(first, index + 1);
    first = index + 1;
    if (!field.isListed || !/^\s*\n/.test(field.text)) continue;
    const lines = field.text.trimStart().split(waiting.length > 3 ? /\n+/ : "\n");
    const takers = waiting.length > 3 ? waiting : [field];
    for (const taker of takers) taker.text = lines.shift() ?? "";
    field.text += ["", ...lines].join("\n");
  }
}

/** Where a field's value ends, if it is the last of its block. */
function endOf({ text, isListed }: Field): number {
  let depth = 0;
  for (const { index, 0: mark } of text.matchAll(/[()]|(?<!\bvs|\bFl)\.(?=\s|$)|\n\s*\n|\n/g)) {
    if (mark === "(") depth++;
    else if (mark === ")" ? --depth < 0 : mark === "." ? !depth && !isListed : true) {
      const isWrapped = mark === "\n" && !isListed && text.includes("\n", index + 1);
      if (!isWrapped || !/^\n[^\p{Lu}]/u.test(text.slice(index))) return index;
    }
  }
  return text.length;
}

/** Something that is no statistic comes between this field and the next. */
function isCutOff(field: Field): boolean {
  const rest = field.text.slice(endOf(field));
  if (field.text.length > LONGEST_FIELD || /\n\s*\n *\p{L}/u.test(rest)) return true;
  return !field.isListed && /^[.)][^]*\p{L}[^]*[:(\n–—-]\s*$/u.test(rest);
}

interface Run {
  /** The text above or before it, which has its name. */
  lead: string;
  fields: Field[];
}

const REPEATABLE: Label[] = ["other", "opening", "defenses"];

function runsIn(text: string): Run[] {
  const [lead, fields] = fieldsIn(unmarked(text));
  dealValues(fields);
  const runs: Run[] = [{ lead, fields: [] }];
  const seen = new Set<Label>();
  for (const [index, field] of fields.entries()) {
    runs.at(-1)!.fields.push(field);
    seen.add(field.label);
    const next = fields[index + 1]?.label;
    const opens = (next === "opening" || next === "name") && seen.has("armorClass");
    const repeats = seen.has(next) && !REPEATABLE.includes(next);
    if (next && !opens && !repeats && !isCutOff(field)) continue;
    const end = endOf(field);
    runs.push({ lead: field.text.slice(end), fields: [] });
    field.text = field.text.slice(0, Math.min(end, LONGEST_FIELD));
    seen.clear();
  }
  return runs;
}

function runningCreature({ lead, fields }: Run): Creature {
  const printed: Creature["printed"] = {};
  const asides = [];
  for (const { label, text } of fields) {
    const whole = text.replace(/\s+/g, " ").replace(/^ |[ ,;.]+$/g, "");
    const isSpecial = label === "attacks" || label === "defenses";
    const [value, ...rest] = isSpecial ? [whole] : whole.split(";");
    printed[label] = isSpecial && printed[label] ? `${printed[label]}, ${value}` : value;
    asides.push(...rest);
  }
  const { name, introduction } = nameInProse(lead);
  const about = [printed.hitDice, printed.class, ...asides, introduction].join(";");
  const career = /^\d/.test(printed.hitDice ?? "") ? undefined : classIn(about);
  // What follows a character's name describes it: "Tlaxa, female half-elf".
  printed.name ||= career ? name.replace(/,.*?(?= x\d+$|$)/, "") : name;
  Object.assign(printed, career);
  return { row: fields[0].row, printed };
}

/** The stat blocks of a page, and the lines of those that are only a remark on one: "AC 4, HD 3". */
export function statBlocksIn(text: string): { creatures: Creature[]; remarks: number[] } {
  const sized = runsIn(text).map((run) => ({
    ...run,
    size: coreCount((label) => run.fields.some((field) => field.label === label)),
    isListed: run.fields.filter(({ isListed }) => isListed).length > run.fields.length / 2,
  }));
  const blocks = sized.filter(({ size }) => size >= 3);
  const whole = blocks.filter(
    ({ size, isListed, fields }) =>
      size > 3 || isListed || fields.some((it) => it.label === "damage"),
  );
  const taken = new Set(whole.length ? whole : blocks);
  return {
    creatures: [...taken].flatMap((run) =>
      run.isListed ? columnsOf(run.lead, run.fields, runningCreature(run)) : runningCreature(run),
    ),
    remarks: blocks.filter((run) => !taken.has(run)).map(({ fields }) => fields[0].row),
  };
}
