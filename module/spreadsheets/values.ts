import type { Language } from "../content/catalogue.ts";
import type { AbilityEntry, SpellEntry } from "../rules/army/roster-entry.ts";
import type { Limits } from "../rules/fields/field.ts";
import { RosterError } from "./problem.ts";
import { gist, glossary, label, type Subject } from "./messages.ts";

export interface Context {
  language: Language;
  /** The spells that a Spells cell can call by name, by the name's gist. */
  spells: ReadonlyMap<string, SpellEntry>;
  /** The abilities that a row can call by name. */
  abilities: readonly AbilityEntry[];
}

/** Reads a cell that is not empty, or throws a RosterError. */
export type Reader<Value> = (text: string, context: Context) => Value;

/** Folds full-width forms, typographic dashes and invisible marks away. */
export function plain(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim();
  return text
    .normalize("NFKC")
    .replace(/[‐-―−]/g, "-")
    .replace(/\p{Cf}/gu, "")
    .trim();
}

export function isBlank(text: string): boolean {
  return !/^\d/.test(text) && /^(-*|n\/a)$/i.test(plain(text));
}

export const text: Reader<string> = (cell) => cell;

/** `1.200` is 1200 to some and 1.2 to others. */
const MAYBE_THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** A number as text that has one reading only. */
export function numberText(number: number): string {
  return MAYBE_THOUSANDS.test(String(number)) ? `${number}0` : String(number);
}

export function decimal({ min, max }: Limits): Reader<number> {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    const digits = plain(value).replace(/^'|(?<=\d)[ '’](?=\d{3}\b)/g, "");
    if (MAYBE_THOUSANDS.test(digits) && Number(digits.replace(/\D/, "")) <= max) {
      throw new RosterError("ambiguousNumber", { value });
    }
    if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(digits)) {
      throw new RosterError("notNumber", { value });
    }
    const number = Number(digits.replace(",", "."));
    if (number < min || number > max) throw new RosterError("outOfLimits", { value, min, max });
    return number;
  };
}

export function whole(limits: Limits): Reader<number> {
  const read = decimal(limits);
  return (value, context) => {
    const number = read(value, context);
    if (!Number.isInteger(number)) throw new RosterError("notWhole", { value });
    return number;
  };
}

export const INCH_MARKS = /\s*(["”“]|['′’]{2}|in(ch(es)?|\.)?|英?寸)/gi;

export function inches(limits: Limits): Reader<number> {
  const read = decimal(limits);
  return (value, context) => read(plain(value).replace(INCH_MARKS, "") || value, context);
}

export function choice<Key extends string>(
  subject: Subject,
  keys: readonly Key[],
  synonyms: Partial<Record<Key, string>> = {},
): Reader<Key> {
  const words = glossary(subject, keys, synonyms);
  return (value, { language }) => {
    const key = words.get(gist(value));
    if (key) return key;
    const choices = keys.map((each) => label(language, subject, each)).join(", ");
    throw new RosterError("notChoice", { value, choices });
  };
}

const answer = choice("RosterAnswer", ["yes", "no"], {
  yes: "y,true,1,x,wahr,vrai,真,有",
  no: "n,false,0,falsch,faux,假,无",
});

export const yesOrNo: Reader<boolean> = (value, context) => answer(value, context) === "yes";

export function listOf<Value>(read: Reader<Value>): Reader<Value[]> {
  return (value, context) =>
    value
      .split(/[,;|\n、，；]/)
      .filter((item) => !isBlank(item) && !/^(none|无)$/i.test(plain(item)))
      .map((item) => read(item.trim(), context));
}
