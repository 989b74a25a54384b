import { LIMITS } from "../unit/profile.ts";
import { BRACKETS, NO_NUMBER, splitOutside, tidy } from "./printed-text.ts";

const HIT_POINTS_PER_ROLL = 4.5;
const WIDEST_RANGE = 30;

function span(from: number, to: number): number[] {
  const length = Math.min(WIDEST_RANGE, Math.abs(to - from) + 1);
  return Array.from({ length }, (_, step) => from + step * Math.sign(to - from));
}

function diceForHitPoints(points: number): string {
  return points <= 6 ? "1/2" : String(Math.max(1, Math.round(points / HIT_POINTS_PER_ROLL)));
}

function hitDiceOf(text: string): string[] {
  if (/^1\/[248](?!\d)/.test(text)) return [text.slice(0, 3)];
  if (/^(?:0?\.\d|1?d8\/2|1?d[2-6]$)/.test(text)) return ["1/2"];
  const [, least, most] = /^(\d+)(?:[-d](\d+))?(?:hp|hitpoints?|points?)/.exec(text) ?? [];
  if (least) return [diceForHitPoints(Number(least) > 6 ? Number(least) : Number(most ?? least))];
  const dice = text.replace(/(?<=^\d+)d\d+/, "");
  const [, from, plus = "", to] = /^(\d\d?)(\+\d+)?(?:to|-)(\d\d?)(?!\d)/.exec(dice) ?? [];
  // "1-1" is a die less a point, and "12+1-2" twelve dice and a point or two.
  if (Number(to) > Number(from) && dice === text) {
    return span(Number(from), Number(to)).map((each) => `${each}${plus}`);
  }
  const [, whole] = /^(\d\d?(?:\+\d\d?|-\d)?)(?!\d)/.exec(dice.replace(/\+\d*d\d+/, "+1")) ?? [];
  return whole ? [whole] : [];
}

/** The Hit Dice that a line allows, the least first, each as `3`, `4+1`, `1-1` or `1/2`. */
export function hitDiceIn(printed: string | number): string[] {
  const text = tidy(printed).toLowerCase();
  const outside = text.replace(BRACKETS, "");
  const listed = (/\d/.test(outside) ? outside : text.replace(/[()]/g, ","))
    .replace(/[,;] ?hp.*/, "")
    .split(/[,;]|\bor\b|(?<!\b1 ?|d8 ?)\//)
    .map((part) => part.replace(/^[a-z ]+[: ](?=\d)|\s/g, ""));
  return [...new Set(listed.flatMap(hitDiceOf))];
}

/** The ACs or THAC0s of a line, in order. Pluses, and the Hit Dice that each is for, are not. */
export function ratingsIn(printed: string): number[] {
  const text = tidy(printed)
    .replace(/\[[^\]]*\]|\+ ?\d+ ?(?![\d ]*(?:HD|hit dice))/gi, " ")
    .replace(/\d[\d+-]*(?: (?:to|and|or) [\d+]+)? ?(?:HD|hit dice|hp|heads)\b:?/gi, " ")
    .replace(/\b(?:HD|Dex|Str)\w* ?\d[\d+-]*|\d+ ?['%]/gi, " ")
    .replace(/^- /, "-");
  const found = [...text.matchAll(/(-?\d+)(?:(?:-| to )(-?\d+))?/g)];
  return [...new Set(found.flatMap(([, from, to]) => span(Number(from), Number(to ?? from))))];
}

const MORALE_WORDS = {
  unreliable: "2-4",
  unsteady: "5-7",
  average: "8-10",
  steady: "11-12",
  elite: "13-14",
  champion: "15-16",
  fanatic: "17-18",
  fearless: "19-20",
};

/** The morale ratings of a line. The first is the middle of its first range, rounded down. */
export function moralesIn(printed: string): number[] {
  const text = tidy(printed).replace(/ ?- ?/g, "-").toLowerCase();
  const named = Object.entries(MORALE_WORDS).find(([word]) => text.includes(word));
  const numbers = ratingsIn(text).length ? text : (named?.[1] ?? "");
  const [, from, to] = /^\D*(\d+)(?:-| to )(\d+)/.exec(numbers) ?? [];
  const middle = from ? [Math.floor((Number(from) + Number(to)) / 2)] : [];
  return [...new Set([...middle, ...ratingsIn(numbers)])];
}

export interface Movement {
  /** Its rates on the ground: in armor and out of it, say. */
  rates: number[];
  flight?: number;
  swims: boolean;
}

const FEET_PER_POINT = 10;
const MODES = {
  fly: /\b(?:fl|fly|flying|flies|flight|glid\w+)(?![a-z])|飞/,
  swim: /\b(?:sw|swim\w*)(?![a-z])|游/,
  other: /\b(?:br|bu|burrow\w*|cl|climb\w*|jp|jump\w*|wb|webs?|leap\w*|hop|jet)(?![a-z])/,
};

/** Reads `9, Fl 18 (C), Sw 6`, the older `9"/18"//6"`, and feet in a turn: `120' (40')`. */
export function movementIn(printed: string | number): Movement {
  const line = tidy(printed).toLowerCase();
  if (/^(?:-|nil|none)$/.test(line)) return { rates: [0], swims: false };
  const text = line
    .replace(/(\d+)' ?(?:\(\d+'\))?/g, (_, feet) => `${Math.ceil(feet / FEET_PER_POINT)} `)
    .replace(/\((?:mc:? ?)?[a-e]\)|\bmc:? ?[a-e]\b/g, "")
    .replace(/\(([^)\d]*)\)|\(((?:fl|sw)[^)]*)\)/g, (_, words, mode) => words ?? `,${mode}`)
    .replace(/\/\/ ?(?=\d)/, ",sw ")
    .replace(/" ?\/ ?(?=\d)/, ",fl ")
    .replace(/(?<=\d"?) (?=(?:fl|sw|br|cl|jp|wb)\w*\.? ?\d)/g, ",");
  const found: Record<string, number[]> = { ground: [], fly: [], swim: [], other: [] };
  for (const part of NO_NUMBER.test(text) ? [] : splitOutside(text, /[,;/]/g)) {
    const mode = Object.entries(MODES).find(([, words]) => words.test(part))?.[0] ?? "ground";
    found[mode].push(...(part.match(/\d+/g) ?? []).map(Number));
  }
  // What only flies, swims or burrows keeps that pace on the table.
  const rates = Object.values(found).find(({ length }) => length) ?? [];
  return {
    rates: [...new Set(rates)],
    flight: found.fly[0] && Math.min(found.fly[0], LIMITS.move.max),
    swims: found.swim.length > 0,
  };
}
