import type { AbilityEntry } from "../rules/army/roster-entry.ts";
import { TRAITS } from "../rules/unit/profile.ts";
import { abilitiesIn } from "./ability-words.ts";
import { clueTo, scan, type Clue } from "./clues.ts";
import { COLUMNS, type Column } from "./columns.ts";
import { readName, type NameCell } from "./name-cell.ts";
import { peopleNamed, readRemarks } from "./remarks.ts";
import type { Row } from "./row.ts";
import { peoplesIn } from "../rules/unit/peoples.ts";
import { plain, type Context } from "./values.ts";

/** What a row's words say of its troops, from the most telling source to the least. */
export interface Description {
  sources: Clue[][];
  /** Those of all the sources. */
  clues: Clue[];
  /** Its words are those of one person: "Captain Daggrande", and not "Captain's guards". */
  hero?: Clue;
  /** Notes gathered from other cells than Notes. */
  notes: string[];
  abilities: AbilityEntry[];
}

/** A total can include a standard or a champion, so it need only be near. */
function isNear(total: number, sum: number): boolean {
  return Math.abs(total - sum) <= sum / 4;
}

/** A bare number in brackets is one figure's points; where nothing else gives them, the figures. */
function readBracket(row: Row, named: NameCell, isHero: boolean): void {
  const { cells } = row;
  const { value, name } = named.bracket!;
  const number = Number(value.replace(",", "."));
  const stated = cells.total ?? cells.points;
  const figures = cells.figures ?? (isHero ? 1 : undefined);
  if (figures === undefined) {
    row.read("figures", value);
    row.warn("name", "bracketFigures", { value });
  } else if (stated === undefined) {
    if (number === cells.figures) return;
    row.read("points", value);
    row.warn("name", "bracketPoints", { value });
  } else if (cells.points === undefined || cells.total === undefined) {
    if (isNear(stated, number * figures)) Object.assign(cells, { points: number, total: stated });
    else if (number !== stated && number !== figures) [cells.name, named.remarks[0]] = [name, ""];
  }
}

function heroIn(name: string): Clue | undefined {
  const [head] = name.split(/ (?:of|on|with|the) |[,(]/i);
  const clue = clueTo("kind", scan(head).clues);
  if (clue?.facts.kind !== "hero") return undefined;
  const isPlural = /(?<!s)s$|men$/i.test(clue.words) || /['’]s /.test(head);
  const after = head.slice(head.indexOf(clue.words) + clue.words.length);
  const namesTroops = /(s|men)$/i.test(after) && scan(after).clues.length > 0;
  return isPlural || namesTroops ? undefined : clue;
}

function readNameCell(row: Row): string[] {
  const { cells } = row;
  if (cells.name === undefined) return [];
  const named = readName(cells.name, cells);
  if (named.name) cells.name = named.name;
  else delete cells.name;
  for (const column of ["figures", "points", "form"] as const) {
    const text = named[column];
    if (text && cells[column] === undefined) row.read(column, text);
    else if (text && column === "points" && cells.points !== Number(text)) {
      named.bracket = { value: text, name: `${named.name} (${text})` };
    }
  }
  if (named.bracket) {
    readBracket(row, named, cells.kind === "hero" || !!cells.command || !!heroIn(named.name));
  }
  return named.remarks;
}

/** Text in a column of set words. What is one of them is taken, and the rest is read as remarks. */
function readWords(row: Row, column: Column, text: string): { clues: Clue[]; remarks: string } {
  if (column !== "traits") {
    const { clues, isWhole } = scan(plain(text));
    return { clues, remarks: isWhole && column === "kind" ? "" : text };
  }
  const { clues, rest } = readRemarks(text);
  const traits = TRAITS.filter((trait) => clues.some(({ facts }) => facts[trait]));
  if (traits.length) row.cells.traits = traits;
  if (rest.length) row.warn(column, "keptAsNote", { value: rest.join(", ") });
  return { clues: [], remarks: text };
}

/** Takes apart a typed row's name and remarks: what they state goes into its cells. */
export function describe(row: Row, context: Context): Description {
  const { cells, words } = row;
  const { found, rest, details } = abilitiesIn(words.get("traits") ?? "", context.abilities);
  if (found.length) words.set("traits", rest);
  if (row.isExported) {
    // Words that were typed into an export's Traits.
    if (rest) readWords(row, "traits", rest);
    const notes = details.concat(readRemarks(rest).rest);
    return { sources: [], clues: [], notes, abilities: found };
  }
  const remarks = readNameCell(row);
  const worded = words.size ? [...words].map(([column, text]) => readWords(row, column, text)) : [];
  const own = readRemarks(remarks.concat(worded.map(({ remarks }) => remarks)).join("\n"));
  const noted = readRemarks(cells.notes ?? "");
  const name = plain(cells.name ?? "");
  const bracketed = readRemarks(/\((.*)\)/.exec(name)?.[1] ?? "");

  for (const [column, text] of Object.entries(Object.assign({}, noted.values, own.values))) {
    const isStated = column in cells || (column === "range" && "long" in cells);
    if (!isStated && column in COLUMNS) row.tryToRead(column as Column, text);
  }
  const foes = own.hates.concat(noted.hates, bracketed.hates);
  const respelled = (text = ""): string[] => peoplesIn(text).map(peopleNamed);
  if (cells.hates || foes.length) cells.hates = [...respelled(cells.hates), ...foes].join(", ");
  if (cells.people) cells.people = respelled(cells.people).join(", ");

  const type = worded.flatMap(({ clues }) => clues);
  const named = scan(bracketed.hates.length ? name.replace(/\(.*\)/, "") : name).clues;
  const section = scan(row.line.section).clues;
  const armed = scan(`${cells.people ?? ""} ${cells.missile ?? ""} ${cells.calling ?? ""}`).clues;
  const arms = cells.weapon ? scan(Object.values(cells.weapon).join(" ")).clues : [];
  const isHero = ({ facts }: Clue): boolean => facts.kind === "hero";
  const sources = [
    type,
    own.clues.concat(noted.clues, bracketed.clues),
    named,
    section,
    armed,
    arms,
  ];
  return {
    sources: sources.filter(({ length }) => length),
    clues: type.concat(...sources.slice(1)),
    hero: type.concat(section).find(isHero) ?? heroIn(name),
    notes: own.rest.concat(details, row.asides),
    abilities: found.concat(abilitiesIn(cells.notes ?? "", context.abilities).found),
  };
}
