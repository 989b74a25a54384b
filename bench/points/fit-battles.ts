import { pointsOf } from "../../module/rules/army/points.ts";
import { seededDice, type Dice } from "../../module/rules/dice.ts";
import type { Profile, RosterLine } from "../../module/rules/unit/profile.ts";
import { sum } from "../finding.ts";
import { winShare } from "../inputs/pitched-battle.ts";
import { armyFor, BUDGET, bundledAbility, bundledTroop, FITTED } from "../inputs/troop-duels.ts";

export interface Sample {
  armies: [Profile[], Profile[]];
  /** 1 if the first army won, and a half for a draw. */
  won: number;
}

/** Those that tell by day, on open ground, against any enemy. */
export const FITTED_ABILITIES = [
  ...["Regeneration", "Poison", "Awe", "Horror", "Breath weapon", "Stench", "Paralysis"],
  ...["Tough hide", "Hates daylight", "Fearless", "Ferocious charge", "Berserk", "Marksmen"],
  ...["Poisoned missiles", "Swift", "Magic weapon", "Magic armor"],
].map(bundledAbility);

const HEROES = [
  ...["warChief", "bandLeader", "captain", "priest", "cleric", "wizard", "jagre", "viperPriest"],
  ...["plumaApprentice", "plumaweaver", "hishnaApprentice", "hishnashaper"],
].map(bundledTroop);

const TROOPS = FITTED.map(bundledTroop);

const MISSILES: Partial<RosterLine>[] = [
  { missile: "spear", range: { short: 3, medium: 6, long: 9 } },
  { missile: "bow", range: { short: 5, medium: 10, long: 15 } },
  { missile: "sling", range: { short: 5, medium: 10, long: 20 } },
  { missile: "crossbow", range: { short: 6, medium: 12, long: 18 } },
  { missile: "arquebus", range: { short: 5, medium: 10, long: 20 } },
  { missile: "other", range: { short: 12, medium: 20, long: 28 }, reload: 1 },
];

function oneOf<Item>(items: readonly Item[], dice: Dice): Item {
  return items[dice(1, items.length)[0] - 1];
}

function oneIn(chances: number, dice: Dice): boolean {
  return dice(1, chances)[0] === 1;
}

/** A troop that differs a little, so that the fit can tell the numbers apart. */
function varied(troop: Profile, dice: Dice): Profile {
  const line: RosterLine = {
    ...troop.line,
    armor: Math.min(10, troop.line.armor + oneOf([-1, 0, 0, 1], dice)),
    morale: troop.line.morale + oneOf([-2, 0, 0, 2], dice),
    move: Math.max(6, troop.line.move + oneOf([-6, -3, 0, 0, 3], dice)),
    ...(oneIn(3, dice) && { attack: oneOf(["6", "8", "10", "12"], dice) }),
    ...(oneIn(3, dice) && { weapon: oneOf(["maca", "spear", "pike"] as const, dice) }),
    ...(oneIn(troop.line.missileAttack ? 2 : 6, dice) && {
      missileAttack: oneOf(["6", "6", "6", "8", "8", "12"], dice),
      ...oneOf(MISSILES, dice),
    }),
  };
  const training = oneIn(4, dice) ? oneOf(["regular", "irregular"] as const, dice) : troop.training;
  return { ...troop, line, training };
}

function withAbility(troop: Profile, dice: Dice): Profile {
  const ability = oneOf(FITTED_ABILITIES, dice);
  const isForShooters = ability.effects.every(
    ({ when, stat }) => when.during.join() === "missile" && stat !== "armor",
  );
  return isForShooters && !troop.line.missileAttack ? troop : { ...troop, abilities: [ability] };
}

/** Troops for a budget that is up to a quarter off, and for one army in three a hero or two. */
function armyOfChance(dice: Dice): Profile[] {
  let troop = oneOf(TROOPS, dice);
  if (!troop.animal && !oneIn(3, dice)) troop = varied(troop, dice);
  if (oneIn(3, dice)) troop = withAbility(troop, dice);
  const heroes = Array.from({ length: oneOf([0, 0, 0, 0, 1, 2], dice) }, () => oneOf(HEROES, dice));
  const budget = BUDGET * (0.75 + dice(1, 50)[0] / 100) - sum(heroes.map((it) => it.points));
  return [...armyFor({ ...troop, points: pointsOf(troop) }, budget), ...heroes];
}

/** One battle for each seed. */
export function* fitBattles(battles: number, firstSeed: number): Generator<Sample> {
  for (let seed = firstSeed; seed < firstSeed + battles; seed++) {
    const dice = seededDice(-seed);
    const armies: Sample["armies"] = [armyOfChance(dice), armyOfChance(dice)];
    yield { armies, won: winShare(armies, 1, seed) };
  }
}
