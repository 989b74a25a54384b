import { careersOf } from "./classes.ts";
import { routinesIn, strongest } from "./damage-text.ts";
import { hitDiceIn, moralesIn, movementIn } from "./statistic-text.ts";

/** Damage in a round, as a stat block gives it (`1d8`, `2-12+7`, `1-3/1-3/1-8`), or its maximum. */
export type Damage = string | number;

/** Hit Dice or a level: `3`, `4+1`, `1-1`, `1/2`. */
export type HitDice = string | number;

export interface Mount {
  armorClass: number;
  hitDice: HitDice;
  movement: number;
  flight?: number;
}

/** One creature's AD&D statistics. */
export interface Statistics {
  armorClass: number;
  /** A character has a `class` and a `level` in its place. */
  hitDice?: HitDice;
  /** Any class, or several: `Ranger`, `fighter/mage`. */
  class?: string;
  /** One for all of its classes, or one for each: `5/4`. */
  level?: number | string;
  /** A character's may be left to its class and level. */
  thac0?: number;
  /** A commander's ability score. */
  charisma?: number;
  damage: Damage;
  /** A number, or as printed: `9, Fl 18 (C)`. */
  movement: number | string;
  flight?: number;
  /** A number, or as printed: `Elite (13-14)`. */
  morale?: number | string;
  /** The damage of a lance, or of whatever else is used only on a charge. */
  chargeDamage?: Damage;
  missileDamage?: Damage;
  mount?: Mount;
}

/** The most that a round's best attacks can do. Gives nothing for text that is not damage. */
export function maximumDamage(damage: Damage): number | undefined {
  const routines = routinesIn(damage);
  return routines.length ? strongest(routines).most : undefined;
}

const HIT_POINTS_PER_DIE = 4;

/** Whole Hit Dice, where each 4 extra hit points count as a die. Gives nothing for other text. */
export function wholeHitDice(hitDice: HitDice): number | undefined {
  const [first] = hitDiceIn(hitDice);
  if (first === undefined) return undefined;
  const [dice, extra = 0] = first.split("+").map((part) => parseInt(part));
  return first.includes("/") ? 0 : dice + Math.floor(extra / HIT_POINTS_PER_DIE);
}

/** The least and the most of each statistic that is a whole number. */
export const STATISTIC_LIMITS = {
  armorClass: { min: -10, max: 10 },
  thac0: { min: -10, max: 25 },
  movement: { min: 0, max: 99 },
  flight: { min: 0, max: 99 },
  morale: { min: 2, max: 20 },
  charisma: { min: 1, max: 25 },
} as const;

/** A rating that is given as a number or as printed. Not a number if it cannot be read. */
export function ratingOf(name: "movement" | "morale", given: number | string): number {
  if (typeof given === "number") return given;
  return (name === "morale" ? moralesIn(given) : movementIn(given).rates)[0] ?? NaN;
}

function isSound(name: string, given: unknown): boolean {
  const isPrinted = typeof given === "string" && (name === "movement" || name === "morale");
  const value = isPrinted ? ratingOf(name, given) : given;
  if (typeof value !== "string" && typeof value !== "number") return false;
  if (name === "hitDice") return wholeHitDice(value) !== undefined;
  if (!(name in STATISTIC_LIMITS)) return maximumDamage(value) !== undefined;
  const { min, max } = STATISTIC_LIMITS[name as keyof typeof STATISTIC_LIMITS];
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

function faultsAmong<Block>(
  block: Block,
  needed: (keyof Block & string)[],
  optional: (keyof Block & string)[],
): string[] {
  const given = optional.filter((name) => block[name] !== undefined);
  return [...needed, ...given].filter((name) => !isSound(name, block[name]));
}

/** The statistics that are missing or cannot be read, such as `thac0` or `mount.hitDice`. */
export function faultyStatistics(statistics: Statistics): string[] {
  const isCharacter = Boolean(statistics.class);
  const own = faultsAmong(
    statistics,
    ["armorClass", ...(isCharacter ? [] : (["hitDice", "thac0"] as const)), "damage", "movement"],
    [
      ...(isCharacter ? (["thac0"] as const) : []),
      ...(["flight", "morale", "charisma", "chargeDamage", "missileDamage"] as const),
    ],
  );
  if (isCharacter && !careersOf(statistics.class!, statistics.level)) own.push("level");
  if (!statistics.mount) return own;
  const mount = faultsAmong(statistics.mount, ["armorClass", "hitDice", "movement"], ["flight"]);
  return [...own, ...mount.map((name) => `mount.${name}`)];
}
