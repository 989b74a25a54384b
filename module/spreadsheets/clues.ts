import { cached } from "./cached.ts";
import { FILLERS, HUNTERS, NEGATIONS, TERMS, type Facts } from "./terms.ts";

/** A term found in a text. */
export interface Clue {
  /** As the text has them. */
  words: string;
  facts: Partial<Facts>;
  /** Its place among the `TERMS`. */
  rank: number;
}

/** Chinese has no spaces, so each of its characters counts as a word. */
const WORD = /\p{sc=Han}|[^\P{L}\p{sc=Han}]+/gu;

const stem = cached((word) => word.toLowerCase().replace(/(?<=..)(s?m[ae]n)?s?$/, ""));

function stemsOf(words: string): string[] {
  return words.split(",").map((phrase) => phrase.match(WORD)!.map(stem).join(" "));
}

const RANKS = new Map(
  TERMS.flatMap(([words], rank) => stemsOf(words).map((key) => [key, rank] as const)),
);
const LONGEST = Math.max(...[...RANKS.keys()].map((key) => key.split(" ").length));
const OPENINGS = new Set([...RANKS.keys()].map((key) => key.split(" ")[0]));
const [negations, fillers] = [NEGATIONS, FILLERS].map((words) => new Set(stemsOf(words)));
const hunters = new Set(stemsOf(HUNTERS).map((key) => key.split(" ")[0]));

/** How many of the words from `start` make the longest term; 0 if they make none. */
function termLength(stems: string[], start: number): number {
  if (!OPENINGS.has(stems[start])) return 0;
  let length = Math.min(LONGEST, stems.length - start);
  while (length && !RANKS.has(stems.slice(start, start + length).join(" "))) length--;
  return length;
}

const NO_TERMS = { clues: [], isWhole: false };

/** The terms in a text, and whether they are all that it says. */
export const scan = cached((text): { clues: Clue[]; isWhole: boolean } => {
  const words = text.match(WORD) ?? [];
  const stems = words.map((word) => stem(word));
  if (!stems.some((word) => OPENINGS.has(word))) return NO_TERMS;
  let at = 0;
  const ends = words.map((word) => (at = text.indexOf(word, at) + word.length));
  const clues: Clue[] = [];
  let isWhole = !/\d/.test(text);
  for (let start = 0, isNegated = false; start < words.length;) {
    const length = termLength(stems, start);
    const end = start + (length || 1);
    if (length && !isNegated && !hunters.has(stems[end])) {
      const rank = RANKS.get(stems.slice(start, end).join(" "))!;
      const written = text.slice(ends[start] - words[start].length, ends[end - 1]);
      clues.push({ words: written, facts: TERMS[rank][1], rank });
    } else if (!fillers.has(stems[start])) isWhole = false;
    isNegated = !length && negations.has(stems[start]);
    start = end;
  }
  return { clues, isWhole: isWhole && clues.length > 0 };
});

/** The clue that settles a fact, if any speaks of it. */
export function clueTo(fact: keyof Facts, clues: readonly Clue[]): Clue | undefined {
  let best: Clue | undefined;
  for (const clue of clues) {
    if (fact in clue.facts && clue.rank < (best?.rank ?? Infinity)) best = clue;
  }
  return best;
}

/** One spelling for each people, so that "hates dwarfs" meets "Dwarven axemen". Chinese has one. */
export function peopleOf({ words, facts }: Clue): string | undefined {
  return facts.people && facts.people !== "Undead" && /\p{sc=Han}/u.test(words)
    ? words
    : facts.people;
}
