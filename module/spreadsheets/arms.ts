import { WEAPONS, type Missile, type Weapon } from "../rules/unit/profile.ts";
import { choice, plain, type Reader } from "./values.ts";

const MELEE_WORDS: [Weapon, RegExp][] = [
  ["maca", /\bmaca|黑曜石刃/i],
  ["club", /\b(club|mace)|棒/i],
  ["pike", /\bpike|长枪/i],
  ["polearm", /\b(polearm|halberd)|长柄|戟/i],
  ["lance", /\blance|骑枪|枪骑/i],
  ["spear", /\bspear|矛/i],
  ["sword", /sword|剑/i],
];

const MISSILE_WORDS: [Missile, RegExp][] = [
  ["crossbow", /crossbow|弩/i],
  ["arquebus", /arquebus|火绳枪/i],
  ["bow", /\b(long|short)?bow|archer|弓/i],
  ["sling", /\bsling|投石[索兵手]/i],
  ["spear", /\b(spear|javelin|atlatl)|矛|标枪/i],
];

/** The weapons that a text such as "Maca and sling" or "Nexalan archers" speaks of. */
export function armsIn(words: string): { weapon?: Weapon; missile?: Missile } {
  return {
    weapon: MELEE_WORDS.find(([, pattern]) => pattern.test(words))?.[0],
    missile: MISSILE_WORDS.find(([, pattern]) => pattern.test(words))?.[0],
  };
}

const listed = choice("Weapon", WEAPONS, {
  natural: "claws,bite",
  other: "axe,battle axe,dagger,knife,斧,匕首",
});

/** A printed roster has one column for melee and missile weapons alike. */
export const arms: Reader<ReturnType<typeof armsIn>> = (value, context) => {
  const named = armsIn(plain(value));
  return named.weapon || named.missile ? named : { weapon: listed(value, context) };
};
