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

export interface Chosen {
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
    wording: (value: Value) => string = String,
  ): Value | undefined {
    const corrected = options.find((option) => wording(option) === corrections[choice]);
    if (options.length > 1) {
      choices[choice] = {
        value: wording(corrected ?? usual),
        words: choice === "shot" ? printed.missile || damage : printed[choice],
        choices: options.map(wording),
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

  const routines = routinesIn(damage, printed.rate);
  const melee = routines.filter(({ isMissile }) => !isMissile);
  const shots = printed.missile
    ? routinesIn(printed.missile)
    : routines.filter((it) => it.isMissile);
  const shot = routine("shot", shots);
  const { rates, flight } = movementIn(movement);
  const statistics = {
    armorClass: choose("armorClass", within("armorClass", ratingsIn(armorClass))),
    ...(isClassed ? { class: printed.class, level } : { hitDice }),
    thac0: choose("thac0", thac0s, nearest) ?? expected,
    damage: (routine("damage", melee) ?? shot)?.most,
    missileDamage: shot?.most || undefined,
    movement: choose("movement", within("movement", rates)),
    flight: flight && Math.min(flight, STATISTIC_LIMITS.flight.max),
    morale: choose("morale", within("morale", moralesIn(morale))),
    charisma: within("charisma", [parseInt(printed.charisma ?? "")])[0],
  };
  return { statistics, shot: shot?.text, choices };
}
