import { parseAttackDice } from "../rules/unit/attack-dice.ts";
import type { Column } from "./columns.ts";
import type { Creature } from "./creatures/creature.ts";
import { indexOf, readHeader, type Header } from "./header.ts";
import { RATINGS } from "./kinds.ts";
import { LONGEST_VALUE } from "./limits.ts";
import { RANGES } from "./notation.ts";
import { RosterError } from "./problem.ts";
import { isRemark } from "./remarks.ts";
import { isEmpty, type Cell, type Sheet } from "./sheet.ts";
import { SECTIONS } from "./terms.ts";
import { plain } from "./values.ts";

/** A row that holds something. */
interface Line {
  /** Counted from 1. */
  row: number;
  cells: Cell[];
  /** The cells that are not empty. */
  texts: string[];
  /** An empty row, a header or a total lies above it. */
  isSetOff: boolean;
}

/** A unit's row, with the titles that it stands under. */
export interface UnitLine extends Line {
  army: string;
  section: string;
  fault?: RosterError;
  /** The AD&D statistics from which its ratings are converted. */
  creature?: Creature;
}

/** A header and the units under it. */
export interface Block {
  sheet: Sheet;
  row: number;
  header: Header;
  body: UnitLine[];
}

const SECTION_NAMES = new Set(SECTIONS.split(","));
const TOTAL =
  /^\W*((grand|army|points?|sub)\W?)?(totals?|sum|[总合小]计)(\W+(points?|pts|cost|value|figures|units?|\d+))*\W*$/i;
const ARMY_LABEL = /^(army(?: name)?|side|force|faction|军队) ?: ?/i;

export function isSection(title: string): boolean {
  return SECTION_NAMES.has(title.toLowerCase());
}

/** Not a rule of dashes, the fence around a pasted block, nor Excel's note of the separator. */
function saysSomething(text: string): boolean {
  return /[^\s:=_`‐-―-]/.test(text) && !/^(```\w*|sep=.?)$/.test(text);
}

function linesOf({ rows }: Sheet): Line[] {
  let isSetOff = true;
  return rows.flatMap((cells, index) => {
    const texts = cells.filter((cell) => !isEmpty(cell)).map((cell) => String(cell).trim());
    const line = { row: index + 1, cells, texts, isSetOff };
    isSetOff = !texts.some(saysSomething);
    return isSetOff ? [] : line;
  });
}

function textAt({ cells }: Line, header: Header, column: Column): string {
  return String(cells[indexOf(header, column)] ?? "").trim();
}

/** Without its decoration, its label and its points: "== Army: Raiders (500 pts) ==". */
function titleOf({ texts }: Line): string {
  const [first, second] = texts.map((text) => text.slice(0, 2 * LONGEST_VALUE));
  return (second && ARMY_LABEL.test(`${first}:`) ? second : first)
    .replace(/\s+/g, " ")
    .replace(/^[#=*_ -]+|[#=*_: -]+$/g, "")
    .replace(ARMY_LABEL, "")
    .replace(/[ ,:–—-]*[([]?\d[\d,.]* ?(points|pts|点)\.?[)\]]?$/i, "");
}

/** It says so and has no dice, or it has nothing but sums. */
function isTotal(line: Line, header: Header): boolean {
  const at = (column: Column): string => textAt(line, header, column);
  const says = (text: string): boolean => text.length < LONGEST_VALUE && TOTAL.test(plain(text));
  if (at("format") || at("structure")) return false;
  if (line.texts.some(says)) return !parseAttackDice(at("attack")) || Number(at("morale")) > 20;
  if (at("name")) return false;
  const sums = (["figures", "points", "total"] as const).filter(at);
  return sums.length === line.texts.length && sums.every((column) => /^\d/.test(at(column)));
}

const CONTINUED: Column[] = ["name", "kind", "traits", "notes", "weapon", "attack", "range"];

/** A printed roster runs a unit's remarks and ranges on to the rows below it. */
function continues(line: Line, header: Header): boolean {
  const at = (column: Column): string => textAt(line, header, column);
  if (line.isSetOff || RATINGS.every(at) || CONTINUED.filter(at).length < line.texts.length)
    return false;
  if (at("attack")) return at("attack").length < LONGEST_VALUE && RANGES.test(plain(at("attack")));
  if (!at("name")) return true;
  return !isSection(titleOf(line)) && !ARMY_LABEL.test(at("name")) && isRemark(at("name"));
}

function joined(above: Cell[], below: Cell[]): Cell[] {
  return Array.from({ length: Math.max(above.length, below.length) }, (_, index) => {
    if (isEmpty(below[index])) return above[index] ?? "";
    return isEmpty(above[index]) ? below[index] : `${above[index]}\n${below[index]}`;
  });
}

/** A few words with no ratings. Just above a header they can spread over several cells. */
function isCaption(line: Line, header: Header, isAboveHeader: boolean): boolean {
  if (line.texts.length === 1) return true;
  if (textAt(line, header, "structure") || line.texts.length > 3) return false;
  const hasRatings = RATINGS.every((column) => header.known.has(column));
  return hasRatings && (isAboveHeader || (line.isSetOff && line.texts.length === 2));
}

/** Walks down a sheet, and keeps track of the header and the titles that each row stands under. */
class Walk {
  readonly blocks: Block[] = [];
  readonly passedOver: number[] = [];
  private captions: Line[] = [];
  private army = "";
  private section = "";
  private hasTitleWithin = false;

  constructor(private readonly sheet: Sheet) {
    const lines = linesOf(sheet);
    const headers = lines.map(({ cells }) => readHeader(cells));
    for (const [index, line] of lines.entries()) {
      const header = headers[index];
      const isBreak = header ? this.open(line, header) : this.add(line, !!headers[index + 1]);
      if (isBreak && lines[index + 1]) lines[index + 1].isSetOff = true;
    }
    this.settleCaptions("end");
  }

  private get block(): Block | undefined {
    return this.blocks.at(-1);
  }

  /** A header straight under another names the parts of its columns: Range, then S, M and L. */
  private open(line: Line, header: Header): true {
    const { block, sheet } = this;
    if (block?.row === line.row - 1) {
      const above = block.header.headings;
      const length = Math.max(above.length, header.headings.length);
      const merged = Array.from({ length }, (_, at) => header.headings[at] || above[at] || "");
      Object.assign(block, { row: line.row, header: readHeader(merged) ?? header });
      return true;
    }
    this.settleCaptions("header");
    this.blocks.push({ sheet, row: line.row, header, body: [] });
    return true;
  }

  /** Gives whether the line was a total, which ends a run of units. */
  private add(line: Line, isAboveHeader: boolean): boolean {
    const { block } = this;
    const above = block?.body.at(-1);
    const isWhole = !this.sheet.faults?.has(line.row - 1);
    if (!block) this.captions.push(line);
    else if (isWhole && isTotal(line, block.header)) return true;
    else if (isWhole && above && !this.captions.length && continues(line, block.header)) {
      above.cells = joined(above.cells, line.cells);
    } else if (isWhole && isCaption(line, block.header, isAboveHeader)) this.captions.push(line);
    else {
      this.settleCaptions("unit");
      this.addUnit(line, this.sheet.faults?.get(line.row - 1));
    }
    return false;
  }

  private addUnit(line: Line, fault?: RosterError): void {
    const { header, body } = this.block!;
    this.army = textAt(line, header, "army") || this.army;
    const { row, cells, texts, isSetOff } = line;
    body.push({ row, cells, texts, isSetOff, army: this.army, section: this.section, fault });
  }

  /** What a caption is depends on what follows it: a title, a comment, or a unit left unfinished. */
  private settleCaptions(next: "header" | "unit" | "end"): void {
    let isTitled = false;
    // Where one title stands among a table's rows, the next needs no empty row above it.
    let isSetOff = next === "unit" && this.hasTitleWithin;
    if (next === "header") this.section = "";
    for (const line of this.captions.splice(0)) {
      const title = titleOf(line);
      const isComment = line.texts[0].startsWith("#");
      const isHeading = next === "header" || ARMY_LABEL.test(line.texts[0]);
      isSetOff ||= line.isSetOff;
      if (isSection(title)) this.section = title;
      else if (!isHeading && !isComment && (!isSetOff || /^\d+ ?x? /i.test(title))) {
        this.addUnit(line, new RosterError("noRatings", { value: title }));
      } else if (isTitled || next === "end" || (isComment && !isHeading) || !isTitle(line)) {
        this.passedOver.push(line.row);
      } else [this.army, this.section, isTitled] = [title, "", true];
    }
    this.hasTitleWithin = next === "unit" && (this.hasTitleWithin || isTitled);
  }
}

/** Neither a sentence, a labelled remark such as "Player: Ana", nor a row of numbers. */
function isTitle(line: Line): boolean {
  const title = titleOf(line);
  const isAside = /^(\*|(notes?|player|date|by|author)\b)/i.test(
    line.texts[0].replace(/^\*\*/, ""),
  );
  return (
    /\p{L}/u.test(title) && title.length <= LONGEST_VALUE && line.texts.length <= 4 && !isAside
  );
}

/** A sheet's tables, and the numbers of the rows that are neither units, titles nor totals. */
export function blocksOf(sheet: Sheet): { blocks: Block[]; passedOver: number[] } {
  const { blocks, passedOver } = new Walk(sheet);
  return {
    blocks: blocks.filter(({ body }) => body.length),
    passedOver: blocks.length ? passedOver : [],
  };
}
