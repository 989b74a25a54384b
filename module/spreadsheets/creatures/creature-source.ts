import Papa from "papaparse";
import { NO_NUMBER, splitOutside } from "../../rules/army/printed-text.ts";
import { movementIn } from "../../rules/army/statistic-text.ts";
import type { Block, UnitLine } from "../blocks.ts";
import { findHeader, HEADER_WITHIN, readHeader } from "../header.ts";
import { LONGEST_NAME, LONGEST_VALUE } from "../limits.ts";
import { turned, type Sheet } from "../sheet.ts";
import { coreCount, labelOf, type Creature, type Printed } from "./creature.ts";
import { statBlocksIn } from "./stat-blocks.ts";

/** A roster's notes may quote a stat block, but no stat block has a roster's own columns. */
function isRoster({ rows }: Sheet): boolean {
  const isWhole = (known?: ReadonlySet<string>): boolean =>
    !!known && (known.has("format") || (known.has("armor") && known.has("attack")));
  return isWhole(findHeader(rows)?.known) || isWhole(findHeader(turned(rows).slice(0, 2))?.known);
}

/** An adventure's table of monsters, with one to a row. */
function tabledIn({ rows }: Sheet): Creature[] {
  const texts = (row: Sheet["rows"][number]): string[] => row.map((cell) => String(cell).trim());
  const labelsOf = (row: Sheet["rows"][number]) => texts(row).map(labelOf);
  const top = rows
    .slice(0, HEADER_WITHIN)
    .map(labelsOf)
    .findIndex((labels) => coreCount((label) => labels.includes(label)) >= 3);
  if (top < 0) return [];
  const labels = labelsOf(rows[top]);
  return rows.flatMap((row, index) => {
    const cells = texts(row);
    if (index <= top || cells.filter((cell) => /\d/.test(cell)).length < 2) return [];
    const named = cells.flatMap((cell, at) => (labels[at] ? [[labels[at], cell]] : []));
    const printed = { name: cells.find(Boolean), ...Object.fromEntries(named) } as Printed;
    return { row: index + 1, printed };
  });
}

const tabbed = (rows: Sheet["rows"]): string => rows.map((row) => row.join("\t")).join("\n");

/** The AD&D creatures of a sheet that is no roster. `text` is the file, if it was text. */
export function creaturesIn(sheet: Sheet, text?: string): ReturnType<typeof statBlocksIn> {
  if (isRoster(sheet)) return { creatures: [], remarks: [] };
  const isCsv = text && /^"?(?:armou?r class|AC):?"?,/im.test(text);
  const page = isCsv ? tabbed(Papa.parse<string[]>(text).data) : (text ?? tabbed(sheet.rows));
  // A header with few of a roster's headings does not show the reader which delimiter is meant.
  const tables = [sheet, { rows: text ? Papa.parse<string[]>(text).data : [] }].map(tabledIn);
  const creatures = tables.find(({ length }) => length);
  if (creatures) return { creatures, remarks: [] };
  const { known } = findHeader(sheet.rows) ?? {};
  const isUpdate = known?.has("name") && known.has("notes");
  return isUpdate ? { creatures: [], remarks: [] } : statBlocksIn(page);
}

const IMMUNITY = /^(?:immun\w+|resist\w+|unaffected|vulnerab\w+) (?:to|by) /i;
const HARMS = /^(?:and |or )?(?:poison|fear|paraly|charm|sleep|hold|fire|cold|disease|petrif)/i;

/** The books word this defence in dozens of ways. */
const NEEDS_MAGIC =
  /^(?=.*(?:magic|\+\d|silver))(?:.*\bonly\b.*weapon|.*weapons? (?:\w+ ){0,2}to (?:hit|harm)$)/i;

/** The phrases of a line of specials. The "poison" of "immune to cold, poison" is no attack. */
function phrasesOf(line = ""): string[] {
  return splitOutside(line, /;/g).flatMap((clause) => {
    let lead = "";
    return splitOutside(clause.replace(/[*†]/g, ""), /[,，、]/g).flatMap((phrase) => {
      if (lead && HARMS.test(phrase)) return lead + phrase.replace(/^(?:and|or) /, "");
      lead = IMMUNITY.exec(phrase)?.[0] ?? "";
      if (NO_NUMBER.test(phrase) || phrase === "无") return [];
      return /^\w+ (?:and|&) \w+$/.test(phrase) ? phrase.split(/ (?:and|&) /) : phrase;
    });
  });
}

/** All that a roster would have in its Traits column. */
function traitsOf({ alignment = "", movement = "", damage = "", ...printed }: Printed): string {
  const specials = [
    ...phrasesOf(printed.attacks),
    ...phrasesOf(printed.defenses).map((it) =>
      NEEDS_MAGIC.test(it) ? "+1 or better weapon to hit" : it,
    ),
  ];
  const isPoison = /poison/i.test(damage) && !specials.some((it) => /^poison/i.test(it));
  const traits = [
    /^(?:chaotic|c[egn]?\b|混乱)(?!.*\bor\b)/i.test(alignment) ? "chaotic" : [],
    specials,
    isPoison ? "Poison" : [],
    movementIn(movement).swims ? "Swimming" : [],
  ];
  return traits.flat().join("; ").slice(0, LONGEST_NAME);
}

/** Creatures as the rows of a roster, whose ratings are filled in when they are converted. */
export function creatureBlock(creatures: Creature[], sheet: Sheet): Block {
  const header = readHeader(["Name", "Traits", "Type", "AD", "AR", "Hits", "ML", "MV"])!;
  const body = creatures.map((creature, index): UnitLine => {
    const { row, printed, isCharacter } = creature;
    const name = printed.name?.trim().slice(0, LONGEST_VALUE) || `#${index + 1}`;
    const cells = [name, traitsOf(printed), isCharacter ? "hero" : ""];
    return { row, cells, texts: [name], isSetOff: true, army: "", section: "", creature };
  });
  return { sheet, row: 1, header, body };
}
