import { t } from "../i18n.ts";
import {
  DEFAULT_RULES,
  SETTINGS,
  type HouseRules,
  type SettingKey,
} from "../rules/house-rules/house-rules.ts";
import type { Setting } from "../rules/house-rules/setting.ts";
import {
  fitsSetting,
  isSettingKey,
  rungsOutOfOrder,
  type Rung,
} from "../rules/house-rules/validity.ts";
import { noteChange } from "./changes.ts";
import { readSetting, registerSetting, writeSetting } from "../data/settings.ts";

/** It holds only what the GM has corrected, so that a later release can mend the other defaults. */
const KEY = "rulesTable";

let rules: HouseRules | undefined;

function complaint(key: SettingKey): string {
  const setting: Setting = SETTINGS[key];
  const name = t(`Table.${key}`);
  if (!("min" in setting)) return t("Orders.Rules.switch", { name });
  const { min, max, integer } = setting;
  return t(integer ? "Orders.Rules.whole" : "Orders.Rules.number", { name, min, max });
}

export function rungComplaint(house: HouseRules, [lower, higher]: Rung): string {
  const labels = { lower: t(`Table.${lower}`), higher: t(`Table.${higher}`) };
  return t("Invalid.thresholds", { ...labels, value: house[lower], other: house[higher] });
}

/** The whole table that some corrections give. A RangeError tells the user of the first bad one. */
export function readRules(corrections: unknown): HouseRules {
  if (typeof corrections !== "object" || !corrections || Array.isArray(corrections)) {
    throw new RangeError(t("Orders.Rules.notTable"));
  }
  for (const [key, value] of Object.entries(corrections)) {
    if (!isSettingKey(key)) throw new RangeError(t("Orders.Rules.unknown", { name: key }));
    if (!fitsSetting(key, value)) throw new RangeError(complaint(key));
  }
  return { ...DEFAULT_RULES, ...corrections };
}

export function currentRules(): HouseRules {
  if (!rules) {
    const stored = Object.entries(readSetting<object>(KEY));
    const known = stored.filter(([key, value]) => isSettingKey(key) && fitsSetting(key, value));
    rules = { ...DEFAULT_RULES, ...Object.fromEntries(known) };
  }
  return rules;
}

export function correctionsIn(house: HouseRules): Partial<HouseRules> {
  const values = Object.entries(house);
  return Object.fromEntries(values.filter(([key, it]) => it !== DEFAULT_RULES[key as SettingKey]));
}

/** Replaces the whole table: what is left out goes back to its default. */
export async function saveRules(house: Partial<HouseRules>): Promise<void> {
  const after = readRules(house);
  const [rung] = rungsOutOfOrder(after);
  if (rung) throw new RangeError(rungComplaint(after, rung));
  await writeSetting(KEY, correctionsIn(after));
}

export function registerRulesSetting(): void {
  registerSetting(KEY, "world", {}, () => {
    rules = undefined;
    noteChange();
  });
}
