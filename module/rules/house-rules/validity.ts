import { SETTINGS, type HouseRules, type SettingKey } from "./house-rules.ts";
import type { Setting } from "./setting.ts";

/** Thresholds that climb: none may be above the next. */
const LADDERS = [
  ["oneHitFrom", "twoHitsFrom", "threeHitsFrom", "fourHitsFrom"],
  ["d6From", "d8From", "d10From", "d12From"],
  ["secondHitFrom", "thirdHitFrom", "fourthHitFrom", "fifthHitFrom"],
] as const;

type Threshold = (typeof LADDERS)[number][number];
export type Rung = [lower: Threshold, higher: Threshold];

const RUNGS = LADDERS.flatMap((ladder) =>
  ladder.slice(1).map((higher, index): Rung => [ladder[index], higher]),
);

export function isSettingKey(key: string): key is SettingKey {
  return Object.hasOwn(SETTINGS, key);
}

export function fitsSetting(key: SettingKey, value: unknown): boolean {
  const setting: Setting = SETTINGS[key];
  if (!("min" in setting)) return typeof value === "boolean";
  if (typeof value !== "number" || (setting.integer && !Number.isInteger(value))) return false;
  return value >= setting.min && value <= setting.max;
}

export function rungsOutOfOrder(rules: HouseRules): Rung[] {
  return RUNGS.filter(([lower, higher]) => rules[lower] > rules[higher]);
}

/** Each threshold brought down to the next. The higher one wins a roll, so hits fall as before. */
export function mendedTable(rules: HouseRules): HouseRules {
  const mended = { ...rules };
  for (const [lower, higher] of RUNGS.toReversed()) {
    mended[lower] = Math.min(mended[lower], mended[higher]);
  }
  return mended;
}
