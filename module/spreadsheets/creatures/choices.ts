import { routinesIn, strongest, type Routine } from "../../rules/army/damage-text.ts";
import { hitDiceIn, moralesIn, movementIn, ratingsIn } from "../../rules/army/statistic-text.ts";
import { STATISTIC_LIMITS, type Statistics } from "../../rules/army/statistics.ts";
import type { Printed } from "./creature.ts";

/** The statistics for which a block can give alternatives. */
export const CHOICES = [
  "armorClass",
  "hitDice",
  "thac0",
  "damage",
  "shot",
  "movement",
  "morale",
] as const;
export type Choice = (typeof CHOICES)[number];

interface Alternatives {
  value: string;
  /** The line as it was printed. */
  words?: string;
  choices: string[];
  isCorrected: boolean;
}

interface Chosen {
  /** One that could not be read is missing. */
  statistics: Partial<Statistics>;
  /** The words of its missile attack. */
  shot?: string;
  choices: Partial<Record<Choice, Alternatives>>;
}

/** AD&D's monsters gain 2 for every two Hit Dice. Three extra hit points count as a die. */
function monsterThac0(hitDice: string): number {
  if (/^1[/-]|^0/.test(hitDice)) return 20;
  const [dice, extra = 0] = hitDice.split("+").map((part) => parseInt(part));
  return Math.max(5, 21 - 2 * Math.ceil((dice + (extra >= 3 ? 1 : 0)) / 2));
}

/** A giant's rocks are among its specials: "Hurls rocks for 2-16". */
const HURLED = /(?:hurl|throw|rock|boulder)[^,;]*\d[-–d]\d+/i;

/** The rating on 2d10 that holds about as often as this one does on 2d6. */
function moraleOn2d10(rating: number): number[] {
  return rating >= 2 && rating <= 12 ? [Math.round(11 + (rating - 7) * 1.8)] : [];
}

function within(statistic: keyof typeof STATISTIC_LIMITS, values: number[]): number[] {
  const { min, max } = STATISTIC_LIMITS[statistic];
  return values.filter((value) => value >= min && value <= max);
}

/** One value of each statistic: the GM's choice among its alternatives, or else the usual one. */
export function chosenFrom(printed: Printed, corrections: Partial<Record<Choice, string>>): Chosen {
  const { armorClass = "", thac0 = "", damage = "", movement = "", morale = "" } = printed;
  const choices: Chosen["choices"] = {};

  function choose<Value>(
    choice: Choice,
    options: Value[],
    usual = options[0],
    textOf: (value: Value) => string = String,
  ): Value | undefined {
    const corrected = options.find((option) => textOf(option) === corrections[choice]);
    if (options.length > 1) {
      choices[choice] = {
        value: textOf(corrected ?? usual),
        words: choice === "shot" ? printed.missile || damage : printed[choice],
        choices: options.map(textOf),
        isCorrected: corrected !== undefined,
      };
    }
    return corrected ?? usual;
  }
  const routine = (choice: Choice, options: Routine[]): Routine | undefined =>
    options.length ? choose(choice, options, strongest(options), ({ text }) => text) : undefined;

  const level = printed.level?.match(/\d+/g)?.join("/");
  const isClassed = Boolean(printed.class && level);
  const points = printed.hitPoints && `${parseInt(printed.hitPoints)} hp`;
  const dice = hitDiceIn(printed.hitDice ?? "");
  const hitDice = isClassed
    ? undefined
    : choose("hitDice", dice.length ? dice : hitDiceIn(level || points || ""));
  const expected = hitDice === undefined ? undefined : monsterThac0(hitDice);
  const thac0s = within("thac0", ratingsIn(thac0));
  const offBy = (value: number): number => Math.abs(value - (expected ?? value));
  const [nearest] = [...thac0s].sort((a, b) => offBy(a) - offBy(b));

  const routines = damage
    ? routinesIn(damage, printed.rate)
    : routinesIn(/.*\(.*/.exec(printed.rate ?? "")?.[0] ?? "");
  const melee = routines.filter(({ isMissile }) => !isMissile);
  const hurled = HURLED.exec(printed.attacks ?? "")?.[0];
  const shots = printed.missile
    ? routinesIn(printed.missile)
    : [...routines, ...routinesIn(hurled ?? "")].filter((it) => it.isMissile);
  const shot = routine("shot", shots);
  const { rates, flight } = movementIn(movement);
  // The Basic game, and Old-School Essentials after it, give movement in feet.
  const isBasic = /^\d+ ?['’′](?!['’′])/.test(movement);
  const morales = moralesIn(morale);
  const statistics = {
    armorClass: choose("armorClass", within("armorClass", ratingsIn(armorClass))),
    ...(isClassed ? { class: printed.class, level } : { hitDice }),
    thac0: choose("thac0", thac0s, nearest) ?? expected,
    damage: (routine("damage", melee) ?? shot)?.most,
    missileDamage: shot?.most || undefined,
    movement: choose("movement", within("movement", rates)),
    flight,
    morale: choose("morale", within("morale", isBasic ? morales.flatMap(moraleOn2d10) : morales)),
    charisma: within("charisma", [parseInt(printed.charisma ?? "")])[0],
  };
  return { statistics, shot: shot?.text, choices };
}
