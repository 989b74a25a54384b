import { openBattle } from "maztica-battlesystem";
import { trials } from "../../module/opponent/simulate.ts";
import { figure, sum, type Finding } from "../finding.ts";
import { armyOf, winShare } from "../inputs/pitched-battle.ts";
import { bundledTroop, FITTED, HELD_OUT, meanWins } from "../inputs/troop-duels.ts";
import { fitBattles } from "../points/fit-battles.ts";
import { fitPoints } from "../points/fit.ts";

/** Far from the seeds that the rules, the points and the scenarios were tuned on. */
const FIRST_SEED = 8_000_000;

export const SCENARIOS = ["starter", "twoCities", "firstContact", "flowerWar", "causeway", "siege"];

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function within(shares: readonly number[], least: number, most: number): Finding["target"] {
  const met = shares.every((share) => share >= least && share <= most);
  return { text: `${percent(least)} to ${percent(most)}`, met };
}

export function numbers(): Finding[] {
  const macas = bundledTroop("macaRegulars");
  const share = winShare([armyOf(macas, 48, 6), armyOf(macas, 48, 2)], 200, FIRST_SEED);
  const what = "48 macas as six units against two: 200 battles";
  return [{ what, measured: `six win ${percent(share)}`, target: within([share], 0.35, 0.55) }];
}

export function prices(): Finding[] {
  const wins = meanWins([...FITTED, ...HELD_OUT], 24, FIRST_SEED + 100_000);
  return Object.entries({ in: FITTED, "not in": HELD_OUT }).map(([where, troops]) => {
    const ranked = troops.toSorted((a, b) => wins[a] - wins[b]);
    const ends = [ranked[0], ranked.at(-1)!].map((troop) => `${percent(wins[troop])} (${troop})`);
    return {
      what: `Mean wins at equal points, of the ${troops.length} troops ${where} the fit`,
      measured: ends.join(" to "),
      target: within(
        troops.map((troop) => wins[troop]),
        0.35,
        0.65,
      ),
    };
  });
}

/** The numbers for `army-defaults.ts` and the packs' abilities. The scale is not fitted. */
export function pointsFit(): Finding[] {
  const fit = Object.entries(fitPoints([...fitBattles(14_000, 1)]));
  const measured = fit.map(([key, value]) => `${key} ${figure(value)}`).join(", ");
  return [{ what: "The points formula, fitted to 14,000 battles", measured }];
}

export function scenarios(): Finding[] {
  const battles = 200;
  const played = SCENARIOS.map((key) => {
    const state = openBattle(key).state();
    const results = [...trials(state, battles, FIRST_SEED + 1_000_000)];
    const share = results.filter(({ winner }) => winner === "a").length / battles;
    const early = results.filter(({ turns }) => turns < state.battle.turnLimit).length / battles;
    return { key, share, early };
  });
  const early = sum(played.map((it) => it.early)) / played.length;
  return [
    ...played.map(({ key, share, early }) => ({
      what: `Side a's wins in ${battles} battles of \`${key}\``,
      measured: `${percent(share)}; ${percent(early)} ended early`,
      target: within([share], 0.35, 0.65),
    })),
    {
      what: "Of all those, the battles that end before the turn limit",
      measured: percent(early),
      target: { text: "a third or more", met: early >= 1 / 3 },
    },
  ];
}
