import { bestWorth } from "../../module/rules/army/points.ts";
import { DEFAULT_RULES, SETTINGS } from "../../module/rules/house-rules/house-rules.ts";
import type { Profile } from "../../module/rules/unit/profile.ts";
import { sum } from "../finding.ts";
import type { Sample } from "./fit-battles.ts";

const KEYS = [
  "pointsExponent",
  "pointsToughExponent",
  "pointsPerRange",
  "pointsPerMorale",
  "pointsPerMove",
  "pointsIrregular",
  "pointsCavalry",
] as const;

/** `slope` is how steeply the log of the odds of a win rises with the log of the ratio of points. */
export type Fit = Record<(typeof KEYS)[number] | "slope", number>;

/** Minus the log of the chance of these results. */
function surprise(samples: readonly Sample[], fit: Fit): number {
  const rules = { ...DEFAULT_RULES, ...fit };
  const worth = (army: Profile[]): number =>
    bestWorth(army[0], rules).points * sum(army.map(({ figures }) => figures));
  return sum(
    samples.map(({ armies: [first, second], won }) => {
      const chance = 1 / (1 + (worth(second) / worth(first)) ** fit.slope);
      return -won * Math.log(chance) - (1 - won) * Math.log(1 - chance);
    }),
  );
}

/** The numbers that make the results likeliest: each is nudged in turn, by ever smaller steps. */
export function fitPoints(samples: readonly Sample[]): Fit {
  let fit = {
    slope: 4,
    ...Object.fromEntries(KEYS.map((key) => [key, DEFAULT_RULES[key]])),
  } as Fit;
  let least = surprise(samples, fit);
  for (let step = 0.2; step > 0.005;) {
    const before = least;
    for (const key of [...KEYS, "slope"] as const) {
      const { min, max } = key === "slope" ? { min: 0, max: Infinity } : SETTINGS[key];
      for (const times of [1 + step, 1 / (1 + step)]) {
        const tried = { ...fit, [key]: Math.max(min, Math.min(max, fit[key] * times)) };
        const value = surprise(samples, tried);
        if (value < least) [fit, least] = [tried, value];
      }
    }
    if (before - least < 0.05) step /= 2;
  }
  return fit;
}
