import { pick, type Chance } from "../../painter/brush.ts";
import { armyWarnings, BLANK_OPTIONS, totalsOf, unitPoints } from "../../rules/army/warnings.ts";
import { DEFAULT_RULES } from "../../rules/house-rules/house-rules.ts";
import { peoplesIn } from "../../rules/unit/peoples.ts";
import { isHero, isTroop, type Profile } from "../../rules/unit/profile.ts";
import type { Compendium } from "../forces.ts";

/** A bundled troop, with the figures that an army takes of it. */
export type Recruit = Profile & { troop: string };

/** A people with fewer kinds of troop than this only serves in the armies of others. */
const FEWEST_KINDS = 3;
/** The most of an army's points that go on its heroes, and on any one unit. */
const SHARES = { heroes: 0.25, unit: 0.3 };
/** Every third unit shoots, if its people has any that do. */
const SHOOTS = [false, true, false];

/** Boats stay at home, as most tables have no water for them. */
function recruitsOf({ troops }: Pick<Compendium, "troops">): Recruit[] {
  // In order of their keys, since a world lists its packs in any order.
  return Object.keys(troops)
    .sort()
    .map((troop) => ({ ...troops[troop].profile, troop }))
    .filter(({ body }) => body !== "boat")
    .filter((recruit) => recruit.points > 0 && isLegal([recruit].filter(isTroop)));
}

/** The peoples that can field an army, those with most troops first. */
export function peoplesOf(compendium: Pick<Compendium, "troops">): string[] {
  const names = recruitsOf(compendium)
    .filter(isTroop)
    .flatMap(({ people }) => peoplesIn(people));
  const kinds = (people: string): number => names.filter((name) => name === people).length;
  return [...new Set(names)]
    .filter((people) => kinds(people) >= FEWEST_KINDS)
    .sort((a, b) => kinds(b) - kinds(a));
}

function isLegal(army: readonly Profile[]): boolean {
  return armyWarnings(army, BLANK_OPTIONS, DEFAULT_RULES).every(({ isAdvice }) => isAdvice);
}

function pointsOf(army: readonly Profile[]): number {
  return totalsOf(army, DEFAULT_RULES).points;
}

/** A troop at its usual size, or as much of it as the points buy, if that is still a unit. */
function affordable(recruit: Recruit, points: number): Recruit[] {
  const figures = Math.min(recruit.figures, Math.floor(points / recruit.points));
  const unit = { ...recruit, figures };
  return figures > 1 && figures >= recruit.figures / 2 && isLegal([unit]) ? [unit] : [];
}

function addTroops(
  army: Recruit[],
  troops: readonly Recruit[],
  { budget, dearest }: { budget: number; dearest: number },
  chance: Chance,
): void {
  for (;;) {
    const points = Math.min(dearest, budget - pointsOf(army));
    const offers = troops.flatMap((troop) => affordable(troop, points));
    if (!offers.length) return;
    const shoots = SHOOTS[army.filter(isTroop).length % SHOOTS.length];
    const wanted = offers.filter(({ line }) => Boolean(line.missileAttack) === shoots);
    army.push(pick(wanted.length ? wanted : offers, chance));
  }
}

/** A leader first, and then others, no two alike. */
function addHeroes(army: Recruit[], heroes: Recruit[], budget: number, chance: Chance): void {
  const chosen: Recruit[] = [];
  for (;;) {
    const offers = heroes.filter(
      (hero) =>
        !chosen.includes(hero) &&
        (chosen.length || hero.command) &&
        pointsOf([...chosen, hero]) <= budget &&
        isLegal([...army, ...chosen, hero]),
    );
    if (!offers.length) return void army.push(...chosen);
    chosen.push(pick(offers, chance));
  }
}

/** Spends what is left on single figures, for each unit in turn. */
function topUp(army: Recruit[], points: number): void {
  let left = points - pointsOf(army);
  for (let before = Infinity; left < before;) {
    before = left;
    for (const unit of army.filter(isTroop)) {
      if (unit.points > left) continue;
      left -= unitPoints({ ...unit, figures: 1 });
      unit.figures++;
    }
  }
}

/** A legal army of a people, within a figure's cost of `points`. Its first hero is its leader. */
export function chooseArmy(
  compendium: Pick<Compendium, "troops">,
  people: string,
  points: number,
  chance: Chance,
): Recruit[] {
  const recruits = recruitsOf(compendium).filter((it) => peoplesIn(it.people).includes(people));
  const troops = recruits.filter(isTroop);
  const cheapest = Math.min(...troops.map(unitPoints));
  const dearest = Math.max(cheapest, points * SHARES.unit);
  const army: Recruit[] = [];
  addTroops(army, troops, { budget: points * (1 - SHARES.heroes), dearest }, chance);
  addHeroes(army, recruits.filter(isHero), points * SHARES.heroes, chance);
  addTroops(army, troops, { budget: points, dearest }, chance);
  topUp(army, points);
  return army;
}
