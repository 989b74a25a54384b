import { DEFAULT_RULES, type HouseRules } from "../house-rules/house-rules.ts";
import { LIMITS, type Profile, type RosterLine } from "../unit/profile.ts";
import { careersOf, charismaBonus, UNTRAINED_THAC0 } from "./classes.ts";
import { routinesIn, strongest } from "./damage-text.ts";
import { hitDiceIn, movementIn } from "./statistic-text.ts";
import {
  faultyStatistics,
  ratingOf,
  wholeHitDice,
  type Damage,
  type HitDice,
  type Statistics,
} from "./statistics.ts";

/** One line of the working. Its sentence is `MAZTICA.Working.<step>`, filled with `values`. */
export interface Working {
  step: string;
  origin: "base" | "house";
  values: Record<string, string | number>;
  result: number;
}

export interface Conversion {
  /** All of a roster line but its weapons and ranges, which no statistic decides. */
  line: Pick<
    RosterLine,
    "attack" | "chargeAttack" | "missileAttack" | "armor" | "morale" | "move" | "fly"
  >;
  hits: number;
  mounted: boolean;
  /** What a class and a Charisma say of a hero. */
  hero: Partial<Pick<Profile, "calling" | "charisma">>;
  working: Working[];
}

const AVERAGE_MORALE = 11;
const RIDER_ARMOR_LEAD = 3;
const LARGEST_DIE = 12;
const MOST_DICE = 10;
/** The average of a monster's Hit Die. */
const MONSTER_DIE = 4.5;

function dieFor(score: number, rules: HouseRules): number {
  const steps = [rules.d6From, rules.d8From, rules.d10From, rules.d12From];
  return 4 + 2 * steps.filter((from) => score >= from).length;
}

function hitsFor(hitDice: HitDice, rules: HouseRules): number {
  const dice = wholeHitDice(hitDice)!;
  const steps = [rules.secondHitFrom, rules.thirdHitFrom, rules.fourthHitFrom, rules.fifthHitFrom];
  const further = Math.floor(Math.max(0, dice - rules.fifthHitFrom) / rules.hitDicePerFurtherHit);
  return 1 + steps.filter((from) => dice >= from).length + further;
}

/** army.conversion. Throws a RangeError that names any statistic that cannot be read. */
export function convert(statistics: Statistics, rules: HouseRules = DEFAULT_RULES): Conversion {
  const faults = faultyStatistics(statistics);
  if (faults.length) throw new RangeError(`Missing or unreadable: ${faults.join(", ")}`);
  const { mount, charisma } = statistics;
  const careers = statistics.class ? careersOf(statistics.class, statistics.level)! : [];
  const working: Working[] = [];

  function show(
    step: string,
    origin: Working["origin"],
    values: Working["values"],
    result: number,
  ): number {
    working.push({ step, origin, values, result });
    return result;
  }

  /** One of several classes has their mean hit points, and the best THAC0. */
  function levelsAsHitDice(): number {
    for (const { name, level, group, isKnown, hitPoints } of careers) {
      show(isKnown ? `${group}Levels` : "otherLevels", "house", { name, level }, hitPoints);
    }
    const sum = careers.reduce((total, { hitPoints }) => total + hitPoints, 0);
    const hitPoints = Math.round((10 * sum) / careers.length) / 10;
    const dice = Math.max(1, Math.round(hitPoints / MONSTER_DIE));
    return show("levels", "house", { hitPoints, per: MONSTER_DIE }, dice);
  }

  const hitDice = careers.length ? levelsAsHitDice() : hitDiceIn(statistics.hitDice!)[0];
  const thac0 =
    statistics.thac0 ??
    show("classThac0", "house", {}, Math.min(...careers.map((career) => career.thac0)));

  function attackDie(step: string, damage: Damage | undefined, fromSaddle: boolean): string {
    if (damage === undefined) return "";
    const routines = routinesIn(damage);
    const { text, most } = strongest(routines);
    if (routines.length > 1) show("routine", "house", { text, count: routines.length }, most);
    const skill = UNTRAINED_THAC0 - thac0;
    const score = skill + most;
    const die = show(step, "house", { thac0, skill, most, score }, dieFor(score, rules));
    const { d12From: from, scorePerFurtherDie: per } = rules;
    const dice = Math.min(MOST_DICE, 1 + Math.floor((score - from) / per));
    if (dice > 1) return `${show("severalDice", "house", { score, from, per, die }, dice)}d${die}`;
    if (!fromSaddle) return String(die);
    return String(show("mountedAttack", "base", { die }, Math.min(LARGEST_DIE, die + 2)));
  }

  function armorRating(): number {
    let { armorClass } = statistics;
    if (mount) {
      const lead = mount.armorClass - armorClass >= RIDER_ARMOR_LEAD ? 1 : 0;
      const pair = { rider: armorClass, mount: mount.armorClass };
      armorClass = show("mountedArmor", "base", pair, Math.max(pair.rider, pair.mount) - lead);
    }
    const { armorAtZero: start, armorClassesPerStep: per } = rules;
    const rating = start + Math.floor(armorClass / per);
    const within = Math.max(LIMITS.armor.min, Math.min(LIMITS.armor.max, rating));
    return show("armor", "house", { armorClass, start, per }, within);
  }

  function hitsEach(): number {
    const rider = show("hits", "house", { hitDice }, hitsFor(hitDice, rules));
    if (!mount) return rider;
    const steed = hitsFor(mount.hitDice, rules);
    show("mountHits", "house", { hitDice: mount.hitDice }, steed);
    return show("mountedHits", "base", { rider, mount: steed }, Math.ceil((rider + steed) / 2));
  }

  const attack = attackDie("attack", statistics.damage, Boolean(mount));
  const chargeAttack = attackDie("chargeAttack", statistics.chargeDamage, Boolean(mount));
  const missileAttack = attackDie("missileAttack", statistics.missileDamage, false);
  const armor = armorRating();
  const hits = hitsEach();
  const morale =
    statistics.morale === undefined
      ? show("averageMorale", "base", {}, AVERAGE_MORALE)
      : show("morale", "house", {}, ratingOf("morale", statistics.morale));
  const { movement, flight = movementIn(movement).flight ?? 0 } = mount ?? statistics;
  const move = show(mount ? "mountedMove" : "move", "house", {}, ratingOf("movement", movement));
  const fly = flight && show("fly", "house", {}, flight);
  const line = { attack, chargeAttack, missileAttack, armor, morale, move, fly };
  const hero = {
    ...(careers.length && { calling: careers[0].calling }),
    ...(charisma && { charisma: show("charisma", "house", { charisma }, charismaBonus(charisma)) }),
  };
  return { line, hits, mounted: Boolean(mount), hero, working };
}
