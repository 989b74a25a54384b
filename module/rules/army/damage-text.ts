import { BRACKETS, NO_NUMBER, splitOutside, tidy } from "./printed-text.ts";

/** The attacks that a creature makes together in one round. */
export interface Routine {
  text: string;
  /** The most that they can do. */
  most: number;
  isMissile: boolean;
}

/** The most that each weapon does to a man. The last row, a house default, is for "by weapon". */
const WEAPON_DAMAGE: [RegExp, number][] = [
  [/two.?handed|great ?sword|halberd|arquebus/, 10],
  [/dart/, 3],
  [/dagger|knife|sling|crossbow/, 4],
  [/short ?sword|hand ?axe|spear|javelin|club|staff|mace|hammer|flail|pike|bow\b/, 6],
  [/weapon|wpn|sword|scimitar|axe|maca|lance|morning ?star|pole ?arm|武器/, 8],
];

const MISSILE = /bows?\b|arrow|sling|dart|javelin|rocks?\b|boulder|hurl|throw|missile|arquebus/;
const HAND_WEAPON = /sword|axe|spear|mace|club|dagger|claw|bite/;
const EFFECT = /special|poison|paraly|drain|disease|petrif|\bsee\b|\bnil\b/;

/** Dice, a range, or a number that is no distance, chance or time. */
const TERM =
  /([+-])? ?(?:(?<![a-z])(\d*)d(\d+)|(\d+) ?(?:-|to) ?(\d+)|(\d+))(?![\d'"%]| ?(?:ft|feet|yards?|rounds?|turns?)\b)/g;
const TIMES =
  /\(? ?(?<![a-z])x ?(\d+)\b(?! ?[d-] ?\d) ?\)?|(?:^|\(|(?<=[a-z] ))(\d+) ?x(?![a-z])\)?|\b(twice)\b/;
const COUNTED = /^(\d+) (?!to\b|points?\b|hp\b|plus\b)(?=[a-z]{3}.*\d)/;
const ALTERNATIVES = /,? ?\bor\b|或|;/gi;
const ATTACKS = /[/,&、]|\band\b/gi;

/** Nothing where the text has no roll, but only a bonus or words. */
function rolled(text: string): number | undefined {
  const terms = [...text.matchAll(TERM)];
  // The plus of "long sword +1, 1d8+1" is the weapon's, and is in the roll already.
  const first = terms.findIndex(([, sign, , , , , flat]) => !sign || !flat);
  if (first < 0) return undefined;
  return terms.slice(first).reduce((sum, [, sign, dice, faces, , top, flat]) => {
    const most = faces ? Number(dice || 1) * Number(faces) : Number(top ?? flat);
    return sign === "-" && sum ? sum - most : sum + most;
  }, 0);
}

function oneAttack(text: string): number | undefined {
  const outside = text.replace(BRACKETS, " ");
  const inside = (text.match(BRACKETS) ?? []).map((inner) => inner.replace(/[()[\]]/g, ""));
  const bonus = (within: string): number => Number(/\+ ?(\d+)/.exec(within)?.[1] ?? 0);
  const own = rolled(outside);
  if (own !== undefined) return own + bonus(inside.find((it) => /^\+ ?\d+$/.test(it)) ?? "");
  const bracketed = inside
    .filter((inner) => rolled(inner) !== undefined)
    .flatMap((it) => routinesIn(it));
  if (bracketed.length) return strongest(bracketed).most + bonus(outside);
  const weapon = WEAPON_DAMAGE.find(([words]) => words.test(text));
  if (weapon) return weapon[1] + bonus(text);
  return NO_NUMBER.test(text) || EFFECT.test(text) ? 0 : undefined;
}

interface Attack {
  text: string;
  most: number;
  times?: number;
}

function attacksIn(routine: string): Attack[] {
  const parts = NO_NUMBER.test(routine) ? [routine] : splitOutside(routine, ATTACKS);
  const attacks = parts.flatMap((text) => {
    const lower = text.toLowerCase();
    const [written = "", after, before, twice] = TIMES.exec(lower) ?? COUNTED.exec(lower) ?? [];
    const most = oneAttack(lower.replace(written, " ").trim());
    const times = written ? (twice ? 2 : Number(after ?? before)) : undefined;
    return most === undefined ? [] : { text, most: Math.max(0, most), times };
  });
  // Beside a roll, a weapon's name is only its label: "1d8, long sword".
  const isLabel = ({ text }: Attack): boolean =>
    !/weapon/i.test(text) && rolled(text) === undefined;
  return attacks.every(isLabel) ? attacks : attacks.filter((attack) => !isLabel(attack));
}

/** Attacks in a round, for each routine or for all: `2`, `3/2`, `3 or 1`, `2 claws, 1 bite`. */
function ratesIn(printed: string): number[] {
  return splitOutside(tidy(printed), ALTERNATIVES).map((rate) => {
    const [, attacks, rounds] = /^([357])\/(2)\b/.exec(rate) ?? [];
    if (attacks) return Number(attacks) / Number(rounds);
    const counts = rate.replace(BRACKETS, "").replace(/-\d+/g, "").match(/\d+/g) ?? [];
    return counts.reduce((sum, count) => sum + Number(count), 0);
  });
}

function routineOf(text: string, most: number): Routine {
  const lower = text.toLowerCase();
  return { text, most, isMissile: MISSILE.test(lower) && !HAND_WEAPON.test(lower) };
}

/** The alternatives of a damage line; none if it is not damage. `rate` is its No. of Attacks. */
export function routinesIn(damage: string | number, rate = ""): Routine[] {
  const line = tidy(damage).replace(/\((or\b[^)]*)\)/gi, "$1");
  const alternatives = splitOutside(line, ALTERNATIVES);
  const rates = ratesIn(rate);
  const isPaired = rates.length === alternatives.length;
  return alternatives.flatMap((text, index) => {
    const attacks = attacksIn(text);
    if (!attacks.length) return [];
    const count = (isPaired || !index ? rates[index] : undefined) ?? 0;
    const singly = attacks.map((it) => routineOf(it.text, it.most * (it.times ?? 1)));
    // "1d8 (sword)/1d6 (bow)" is a choice, but "1d6/1d6 (bow)" is two arrows.
    const isMixed =
      new Set(singly.map(({ isMissile }) => isMissile)).size > 1 &&
      (HAND_WEAPON.test(text) || singly[0].most !== singly[1].most);
    if (isMixed || (count === 1 && attacks.length === 2)) return singly;
    if (attacks.length === 1 && !attacks[0].times && count > 1) {
      return routineOf(`${text} ×${count}`, Math.floor(attacks[0].most * count));
    }
    return routineOf(
      text,
      singly.reduce((sum, { most }) => sum + most, 0),
    );
  });
}

/** army.conversion: a creature fights with its best routine, and shoots only if it has no other. */
export function strongest(routines: readonly Routine[]): Routine {
  const melee = routines.filter(({ isMissile }) => !isMissile);
  return (melee.length ? melee : routines).reduce((best, it) => (it.most > best.most ? it : best));
}
