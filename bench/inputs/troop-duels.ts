import { openBattle } from "maztica-battlesystem";
import type { AbilityItem } from "../../module/rules/ability/effect.ts";
import type { Profile } from "../../module/rules/unit/profile.ts";
import { armyOf, winShare } from "./pitched-battle.ts";

/** The points formula is fitted to these troops, and to variations on them. */
export const FITTED = [
  "macaRegulars",
  "spearRegulars",
  "casterRegulars",
  "bowRegulars",
  "macaLevy",
  "clubLevy",
  "slingLevy",
  "jaguarVeterans",
  "jaguarKnights",
  "eagleChampions",
  "lancers",
  "swordsmen",
  "crossbowmen",
  "warDogs",
  "ogres",
];

/** The fit never sees these. Machines, boats and undead need others beside them, and are in neither list. */
export const HELD_OUT = [
  "clubRegulars",
  "slingRegulars",
  "spearLevy",
  "casterLevy",
  "bowLevy",
  "jaguarNovices",
  "jaguarChampions",
  "eagleVeterans",
  "eagleKnights",
  "pikemen",
  "arquebusiers",
  "orcs",
  "orcArchers",
  "trolls",
  "jagres",
  "desertDwarves",
  "halflings",
  "giantAnts",
  "caimans",
];

export const BUDGET = 500;

function profileOf(source: object): Profile {
  const sides = { a: { name: "A", home: "south" }, b: { name: "B", home: "north" } };
  const units = [
    { side: "a", ...source, at: [24, 40] },
    { side: "b", ...source, at: [24, 8] },
  ];
  const scenario = { name: "Duel", table: { width: 48, depth: 48 }, sides, units };
  return openBattle(scenario).state().units[0].profile;
}

export function bundledTroop(troop: string): Profile {
  return profileOf({ troop });
}

export function bundledAbility(name: string): AbilityItem {
  const roster = { name, figures: 1, AD: 6, AR: 9, hits: 1, ML: 11, MV: 12, abilities: name };
  return profileOf({ roster }).abilities[0];
}

/** The same for all: a price is for a figure, and how an army is divided is its player's choice. */
const UNITS = 4;

/** The largest unit that Maztica recommends. The cheapest troops need more units than the rest. */
const MOST_FIGURES = 48;

/** As many figures as the points buy. */
export function armyFor(troop: Profile, points: number): Profile[] {
  const figures = Math.max(UNITS, Math.round(points / troop.points));
  return armyOf(troop, figures, Math.max(UNITS, Math.ceil(figures / MOST_FIGURES)));
}

/** Each troop's share of the wins against all the others at equal points, `each` battles with each. */
export function meanWins(
  troops: readonly string[],
  each: number,
  firstSeed: number,
): Record<string, number> {
  const armies = troops.map((troop) => armyFor(bundledTroop(troop), BUDGET));
  const wins = troops.map(() => 0);
  let seed = firstSeed;
  for (let one = 0; one < troops.length; one++) {
    for (let other = 0; other < one; other++, seed += each) {
      const share = winShare([armies[one], armies[other]], each, seed);
      wins[one] += share;
      wins[other] += 1 - share;
    }
  }
  return Object.fromEntries(troops.map((troop, at) => [troop, wins[at] / (troops.length - 1)]));
}
