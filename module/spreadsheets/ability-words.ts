import type { AbilityItem } from "../rules/ability/effect.ts";
import { peoplesIn } from "../rules/unit/peoples.ts";
import { gist } from "./messages.ts";

/** What people put around an ability's name: "has", "Special:", "(see below)", "3 hp a round". */
const LEAD =
  /^(?:(?:special\w*(?: \w+)?|traits?|abilit(?:y|ies)|s[ad]|特性|能力) ?: ?|(?:and|has|can|causes?|is|are) )+/i;
const TAIL = /\s*(?:\(.*\)|\s[+\d].*)[.*\s]*$/;

function keyOf(words: string): string {
  return words
    .replace(/\+ ?\d/g, "+1")
    .replace(/\bfav(?:ou?red|ou?rite)?\b/i, "favored")
    .split(/[\s:.()-]+/)
    .map(gist)
    .join("");
}

const indexes = new WeakMap<object, Map<string, AbilityItem>>();

/** A name wins over another's alias, and a later ability over an earlier one. */
function indexOf(known: readonly AbilityItem[]): Map<string, AbilityItem> {
  if (!indexes.has(known)) {
    const aliased = known.flatMap((it) =>
      peoplesIn(it.aliases).map((alias) => [alias, it] as const),
    );
    const named = known.map((it) => [it.name, it] as const);
    indexes.set(known, new Map([...aliased, ...named].map(([words, it]) => [keyOf(words), it])));
  }
  return indexes.get(known)!;
}

/** The known ability that a whole phrase names, so that "immune to poison" gives no poison. */
export function abilityNamed<Known extends AbilityItem>(
  phrase: string,
  known: readonly Known[],
): Known | undefined {
  const words = phrase.normalize("NFKC").trim();
  const bare = words.replace(LEAD, "");
  const keys = [words, bare, bare.replace(TAIL, "")].map(keyOf).filter(Boolean);
  return keys.map((key) => indexOf(known).get(key)).find(Boolean) as Known | undefined;
}
