import { exactPoints } from "../../module/rules/army/points.ts";
import { DEFAULT_RULES } from "../../module/rules/house-rules/house-rules.ts";
import { fitsSetting, isSettingKey } from "../../module/rules/house-rules/validity.ts";
import { isHero, type Profile } from "../../module/rules/unit/profile.ts";
import { sum } from "../finding.ts";
import { FITTED_ABILITIES, type Sample } from "./fit-battles.ts";

const KEYS = [
  "pointsExponent",
  "pointsNerveExponent",
  "pointsToughExponent",
  "pointsPerRank",
  "pointsPerRange",
  "pointsPerBurst",
  "pointsPerMove",
  "pointsIrregular",
  "pointsHero",
  "pointsPerSpellLevel",
] as const;

/**
 * The formula's numbers, and each ability's price by its name. `slope` is how steeply the log of
 * the odds of a win rises with the log of the ratio of points.
 */
export type Fit = Record<string, number>;

/** An army's heroes, and its troops as if they were one unit. */
function gathered(army: readonly Profile[]): Profile[] {
  const troops = army.filter((unit) => !isHero(unit));
  const figures = sum(troops.map((unit) => unit.figures));
  return [{ ...troops[0], figures }, ...army.filter(isHero)];
}

/** Minus the log of the chance of these results. */
function surprise(samples: readonly Sample[], fit: Fit): number {
  const rules = { ...DEFAULT_RULES, ...fit };
  const worth = (unit: Profile): number =>
    unit.abilities.reduce(
      (points, { name, price }) => (points * (fit[name] ?? price)) / price,
      exactPoints(unit, rules) * unit.figures,
    );
  return sum(
    samples.map(({ armies, won }) => {
      const [first, second] = armies.map((army) => sum(army.map(worth)));
      const chance = 1 / (1 + (second / first) ** fit.slope);
      return -won * Math.log(chance) - (1 - won) * Math.log(1 - chance);
    }),
  );
}

/** The numbers that make the results likeliest: each is nudged in turn, by ever smaller steps. */
export function fitPoints(battles: readonly Sample[]): Fit {
  const samples = battles.map(({ armies: [first, second], won }): Sample => {
    return { armies: [gathered(first), gathered(second)], won };
  });
  let fit: Fit = Object.fromEntries([
    ["slope", 4],
    ...KEYS.map((key) => [key, DEFAULT_RULES[key]]),
    ...FITTED_ABILITIES.map(({ name, price }) => [name, price]),
  ]);
  let least = surprise(samples, fit);
  for (let step = 0.1; step > 0.005;) {
    const before = least;
    for (const key of Object.keys(fit)) {
      for (const times of [1 + step, 1 / (1 + step)]) {
        const tried = { ...fit, [key]: fit[key] * times };
        if (isSettingKey(key) && !fitsSetting(key, tried[key])) continue;
        const value = surprise(samples, tried);
        if (value < least) [fit, least] = [tried, value];
      }
    }
    if (before - least < 0.2) step /= 2;
  }
  return fit;
}
