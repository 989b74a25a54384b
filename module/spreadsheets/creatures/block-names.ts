import type { Printed } from "./creature.ts";

const LONGEST_TITLE = 200;
const LONGEST_LEAD = 2000;
const SOURCE_LINE = /^(?:\(?source|monstrous (?:manual|compendium)|MC\d|ad&d|\d+$|\W*$)/i;

/** A line under a character's name: "7th-level paladin", "Human female, Fighter 6". */
const DESCRIPTION =
  /^\s*(?:\d+\w\w[- ]level|(?:fe)?male\b|[\w-]+ (?:fe)?male\b|(?:[a-z-]+ )?\w+ \d+\s*$)/i;

function isDescription(line: string): boolean {
  return DESCRIPTION.test(line) && Boolean(classIn(line));
}

/** The lines above a block that could name it, the nearest first. */
export function titlesIn(lead: string): string[] {
  return lead
    .slice(-LONGEST_LEAD)
    .split("\n")
    .filter((line) => line.length < LONGEST_TITLE && !SOURCE_LINE.test(line.trim()))
    .filter((line) => !/[.!?]\s*$|^[*†]/.test(line))
    .reverse()
    .filter((line, index, { length }) => index === length - 1 || !isDescription(line));
}

const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const COUNTED = new RegExp(`(?:^|.* )(\\d+|${NUMBERS.join("|")}) ((?:\\S+ ?){1,3})$`, "i");
const LONGEST_IN_WORDS = 5;

/** The name that leads in to running text: "Orcs (12):", or "In the hall are six orcs (". */
export function nameInProse(lead: string): { name: string; introduction: string } {
  const sentences = lead
    .slice(-LONGEST_LEAD)
    .replace(/[\s:：(,;.–—-]+$/, "")
    .split(/\n|(?<!\b(?:Sgt|Capt|Lt|St))[.!?] /);
  const isDescribed = isDescription(sentences.at(-1)!) && sentences.at(-2)?.trim();
  const introduction = sentences
    .slice(isDescribed ? -2 : -1)
    .join(": ")
    .replace(/^[\s.)]+/, "");
  const [bracketed] = /(?<=\()\d+(?=[);,])|(?<=, )\d+$/.exec(introduction) ?? [];
  const [head] = introduction.split(/ ?[(:]|, (?=\d|[a-z]+ ?[A-Z]\w*\d|[A-Z]\w{0,2}\d|\w+ \d)/);
  const [, count, counted] = COUNTED.exec(head) ?? [];
  const isSentence = head.split(" ").length > LONGEST_IN_WORDS;
  const name = counted ?? (isSentence ? head.replace(/.*\b(?:an?|the) /i, "") : head);
  const figures = bracketed ?? (NUMBERS.indexOf(count?.toLowerCase()) + 1 || count);
  const capital = name.charAt(0).toUpperCase() + name.slice(1);
  return { name: name && figures ? `${capital} x${figures}` : capital, introduction };
}

const CLASSES =
  "fighter|warrior|ranger|paladin|mage|wizard|magic-user|cleric|priest|druid|thief|bard";
const CLASS_AND_LEVEL = [
  /\b(?<name>MU|Pal|Pr|[FRPMWCDTB])(?<level>\d\d?)\b/g,
  new RegExp(`(?<level>\\d\\d?)(?:st|nd|rd|th)[- ]level (?:\\w+ )??(?<name>${CLASSES})`, "gi"),
  new RegExp(`\\b(?<name>${CLASSES}),? (?:level )?(?<level>\\d\\d?)\\b`, "gi"),
];

/** Reads "F5", "F4/M5", "5th-level fighter" and "Fighter 5". A 0-level human has no class. */
export function classIn(text: string): Printed | undefined {
  if (/\b(?:0|zero)(?:th)?[- ]l(?:eve|v)l|\bF0\b/i.test(text)) return { hitDice: "1-1" };
  const found = CLASS_AND_LEVEL.map((pattern) => [...text.matchAll(pattern)]).find(
    (it) => it.length,
  );
  const joined = (part: string): string => found!.map(({ groups }) => groups![part]).join("/");
  return found && { class: joined("name"), level: joined("level") };
}
