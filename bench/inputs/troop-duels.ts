import { openBattle } from "maztica-battlesystem";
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

export function bundledTroop(troop: string): Profile {
  const sides = { a: { name: "A", home: "south" }, b: { name: "B", home: "north" } };
  const units = [
    { side: "a", troop, at: [24, 40] },
    { side: "b", troop, at: [24, 8] },
  ];
  const scenario = { name: troop, table: { width: 48, depth: 48 }, sides, units };
  return openBattle(scenario).state().units[0].profile;
}

/** As many figures as the points buy, in units of about the troop's usual size. */
export function armyFor(troop: Profile, points: number): Profile[] {
  const figures = Math.round(points / troop.points);
  return armyOf(troop, figures, Math.max(2, Math.min(5, Math.round(figures / troop.figures))));
}

/** Each troop's share of the wins against all the others at equal points, once from each side. */
export function meanWins(troops: readonly string[], firstSeed: number): Record<string, number> {
  const armies = troops.map((troop) => armyFor(bundledTroop(troop), BUDGET));
  const wins = troops.map(() => 0);
  let seed = firstSeed;
  for (let one = 0; one < troops.length; one++) {
    for (let other = 0; other < one; other++, seed += 2) {
      const share = winShare([armies[one], armies[other]], 2, seed);
      wins[one] += share;
      wins[other] += 1 - share;
    }
  }
  return Object.fromEntries(troops.map((troop, at) => [troop, wins[at] / (troops.length - 1)]));
}
