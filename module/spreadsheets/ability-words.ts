import type { AbilityItem } from "../rules/ability/effect.ts";
import { splitOutside } from "../rules/army/printed-text.ts";
import { peoplesIn } from "../rules/unit/peoples.ts";
import { cached } from "./cached.ts";
import { LONGEST_VALUE } from "./limits.ts";
import { gist } from "./messages.ts";

/** What people put around an ability's name: "has", "Special:", "(see below)", "3 hp a round". */
const LEAD =
  /^(?:(?:special\w*(?: \w+)?|traits?|abilit(?:y|ies)|s[ad]|特性|能力) ?: ?|(?:and|has|can|causes?|is|are) )+/i;
const TAIL = /\s*(?:\(.*\)|\s[+\d].*)[.*\s]*$/;

/** The words that go on applying down a list: "immune to fear, poison". */
const LIST_LEAD =
  /^(?:.+ (?:to|by|against|vs\.?) |(?:no|not|resists?|fears|hates) |.*terrain ?: ?)/i;

function keyOf(words: string): string {
  return words
    .replace(/\+ ?\d/g, "+1")
    .replace(/\bfav(?:ou?red|ou?rite)?\b/i, "favored")
    .split(/[\s:.()-]+/)
    .map(gist)
    .join("");
}

/** A phrase as it stands, and without what people put around a name. */
const keysOf = cached((phrase) => {
  const words = phrase.normalize("NFKC").trim();
  const bare = words.replace(LEAD, "");
  return [...new Set([words, bare, bare.replace(TAIL, "")])].map(keyOf).filter(Boolean);
});

const indexes = new WeakMap<object, Map<string, AbilityItem>>();

/** A later ability takes over a name, but not an alias, which a GM's copy keeps from its original. */
function indexOf(known: readonly AbilityItem[]): Map<string, AbilityItem> {
  if (!indexes.has(known)) {
    const aliased = known.flatMap((it) => peoplesIn(it.aliases).map((word) => [word, it] as const));
    const named = known.map((it) => [it.name, it] as const);
    const byName = new Map(named);
    const entries = [...aliased.reverse(), ...named];
    indexes.set(known, new Map(entries.map(([words, it]) => [keyOf(words), byName.get(it.name)!])));
  }
  return indexes.get(known)!;
}

/** The known ability that a whole phrase names, so that "immune to poison" gives no poison. */
function abilityNamed<Known extends AbilityItem>(
  phrase: string,
  known: readonly Known[],
): Known | undefined {
  if (phrase.length > LONGEST_VALUE) return undefined;
  const index = indexOf(known);
  return keysOf(phrase)
    .map((key) => index.get(key))
    .find(Boolean) as Known | undefined;
}

interface AbilityWords<Known> {
  found: Known[];
  /** The text without the phrases that name one. */
  rest: string;
  /** The phrases that say more than an ability's name, such as "Regenerates 3 hp a round". */
  details: string[];
}

/** Takes the known abilities out of a list of traits, as people write it. */
export function abilitiesIn<Known extends AbilityItem>(
  text: string,
  known: readonly Known[],
): AbilityWords<Known> {
  const words: AbilityWords<Known> = { found: [], rest: text, details: [] };
  if (!text || !known.length) return words;
  const left = splitOutside(text, /[;；。|\n]|(?<!\b(?:fav|vs))\. /gi).map((clause) => {
    let lead = "";
    const isTaken = (phrase: string): boolean => {
      const led = lead ? abilityNamed(lead + phrase, known) : undefined;
      const isSuffered = lead && abilityNamed(`immune to ${phrase}`, known);
      const ability = led ?? (isSuffered ? undefined : abilityNamed(phrase, known));
      if (ability && !led) lead = "";
      // "Hit only by magic" is whole, and starts no list.
      const mayLead = !ability || /^immun|terrain/i.test(phrase);
      lead = (mayLead && LIST_LEAD.exec(phrase.slice(0, LONGEST_VALUE))?.[0]) || lead;
      if (!ability) return false;
      if (!words.found.includes(ability)) words.found.push(ability);
      if (TAIL.test(phrase)) words.details.push(phrase);
      return true;
    };
    return splitOutside(clause, /[,，、]/g).flatMap((phrase) => {
      const parts = abilityNamed(phrase, known) ? [phrase] : splitOutside(phrase, / and | & |\//g);
      const unknown = parts.filter((part) => !isTaken(part));
      return unknown.length === parts.length ? phrase : unknown;
    });
  });
  if (!words.found.length) return words;
  return { ...words, rest: left.flatMap((phrases) => phrases.join(", ") || []).join("; ") };
}
