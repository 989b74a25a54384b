import { cached } from "./cached.ts";
import { peopleOf, scan, type Clue } from "./clues.ts";
import { LONGEST_VALUE } from "./limits.ts";
import { RANGES } from "./notation.ts";
import { plain } from "./values.ts";

/** The columns whose value a remark can give, and the words that lead up to it. */
const LABELLED = {
  range: /^[\p{L} .:]*\(?(?=\d.*\/.*\/)/u,
  command: /^(?:cd|command(?: diameter)?|指挥直径)[ :=]*(?=\d)/i,
  fly: /^(?:fl|fly|flies|flight|飞行)[ .:]*(?=\d)/i,
};

type Labelled = keyof typeof LABELLED;
const LEADS = Object.entries(LABELLED) as [Labelled, RegExp][];

/** What free text says of troops. */
export interface Remarks {
  clues: Clue[];
  hates: string[];
  values: Partial<Record<Labelled, string>>;
  /** The lines, less the phrases that the rules have taken in whole. */
  rest: string[];
}

const HATES =
  /^(?:hated (?:foes?|enem(?:y|ies))|hates?|hatred(?: of)?)\b[ :]*|^(?:世仇|仇敌|仇恨|憎恨)[ :]*/i;
const OWN_LABEL = /^(?:alignment|al|type|traits?|special|race|阵营|特性) ?: ?/i;

/** A phrase that gives only these needs no note. */
const QUALITIES = ["training", "chaotic", "largeShields", "cavalry", "undead"];

function isQuality({ facts }: Clue): boolean {
  return QUALITIES.some((fact) => facts[fact as keyof typeof facts]) && !facts.weapon;
}

/** A people's name, in the spelling that its own units get. */
export function peopleNamed(name: string): string {
  const { clues, isWhole } = scan(name);
  const people = isWhole && clues.length === 1 && peopleOf(clues[0]);
  return people && people.toLowerCase() !== name.toLowerCase() ? people : name;
}

function labelledValue(phrase: string): [Labelled, string] | undefined {
  for (const [column, lead] of LEADS) {
    const value = lead.test(phrase) && phrase.replace(lead, "").replace(/\)$/, "");
    if (value && (column !== "range" || RANGES.test(value))) return [column, value];
  }
  return undefined;
}

/** A phrase counts only if every word of it is known, so "fears cavalry" makes no cavalry. */
function readSentence(sentence: string, remarks: Remarks): string[] {
  let list: "foes" | "others" | undefined;
  return sentence.split(/[,，、]/).flatMap((written) => {
    let phrase = plain(written)
      .replace(OWN_LABEL, "")
      .replace(/[.。]$/, "");
    if (!phrase || phrase.length > LONGEST_VALUE) return phrase ? written.trim() : [];
    const isHatred = HATES.test(phrase);
    phrase = phrase.replace(HATES, "");
    const { clues, isWhole } = scan(phrase);
    const isPeople = isWhole
      ? clues.some(({ facts }) => facts.people)
      : /^[\p{L}&-]+( (and|&) \p{L}+)?$/u.test(phrase) && clues.length > 0;
    if (isHatred || (list === "foes" && (isPeople || (!isWhole && /^\p{L}+s$/u.test(phrase))))) {
      list = "foes";
      remarks.hates.push(
        ...phrase.split(/ (?:and|&) |[/和与]/).map((foe) => peopleNamed(foe.trim())),
      );
      return [];
    }
    const labelled = labelledValue(phrase);
    if (labelled) remarks.values[labelled[0]] ??= labelled[1];
    // After "immune to undead", a bare "cavalry" goes on with the list.
    const goesOn = list === "others" && clues.some(({ facts }) => facts.maztican === false);
    if (!isWhole || goesOn) {
      list = clues.length || phrase.includes(":") ? "others" : undefined;
      return written.trim();
    }
    list = undefined;
    remarks.clues.push(...clues);
    return clues.every(isQuality) ? [] : written.trim();
  });
}

export const readRemarks = cached((text): Remarks => {
  const remarks: Remarks = { clues: [], hates: [], values: {}, rest: [] };
  for (const line of text.split("\n").filter(Boolean)) {
    const left = line.split(/[;；。]|\. /).flatMap((sentence) => readSentence(sentence, remarks));
    const isUntouched =
      left.length === line.split(/[,，、;；。]|\. /).filter((it) => it.trim()).length;
    if (left.length) remarks.rest.push(isUntouched ? line.trim() : left.join(", "));
  }
  remarks.hates = remarks.hates.filter(Boolean);
  return remarks;
});

/** Words about the unit above, and not the name of another. */
export function isRemark(text: string): boolean {
  if (/^[a-z(]|: ?\S/.test(text)) return true;
  const { clues, hates } = readRemarks(text);
  return hates.length > 0 || clues.some((clue) => isQuality(clue) && !("maztican" in clue.facts));
}
