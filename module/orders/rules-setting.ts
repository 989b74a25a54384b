import { t } from "../i18n.ts";
import {
  DEFAULT_RULES,
  SETTINGS,
  type RulesTable,
  type SettingKey,
} from "../rules/table/rules-table.ts";
import type { Setting } from "../rules/table/setting.ts";
import { noteChange } from "./changes.ts";
import { readSetting, registerStore, writeSetting } from "./settings.ts";

/** It holds only what the GM has corrected, so that a later release can mend the other defaults. */
const KEY = "rulesTable";

let rules: RulesTable | undefined;

function isKey(key: string): key is SettingKey {
  return Object.hasOwn(SETTINGS, key);
}

function fits(setting: Setting, value: unknown): boolean {
  if (!("min" in setting)) return typeof value === "boolean";
  if (typeof value !== "number" || (setting.integer && !Number.isInteger(value))) return false;
  return value >= setting.min && value <= setting.max;
}

function complaint(key: SettingKey): string {
  const setting: Setting = SETTINGS[key];
  const name = t(`Table.${key}`);
  if (!("min" in setting)) return t("Orders.Rules.switch", { name });
  const { min, max, integer } = setting;
  return t(integer ? "Orders.Rules.whole" : "Orders.Rules.number", { name, min, max });
}

/** The whole table that some corrections give. A RangeError tells the user of the first bad one. */
export function readRules(corrections: unknown): RulesTable {
  if (typeof corrections !== "object" || !corrections || Array.isArray(corrections)) {
    throw new RangeError(t("Orders.Rules.notTable"));
  }
  for (const [key, value] of Object.entries(corrections)) {
    if (!isKey(key)) throw new RangeError(t("Orders.Rules.unknown", { name: key }));
    if (!fits(SETTINGS[key], value)) throw new RangeError(complaint(key));
  }
  return { ...DEFAULT_RULES, ...corrections };
}

export function currentRules(): RulesTable {
  if (!rules) {
    const stored = Object.entries(readSetting<object>(KEY));
    const known = stored.filter(([key, value]) => isKey(key) && fits(SETTINGS[key], value));
    rules = { ...DEFAULT_RULES, ...Object.fromEntries(known) };
  }
  return rules;
}

/** Replaces the whole table: what is left out goes back to its default. */
export async function saveRules(table: Partial<RulesTable>): Promise<void> {
  const values = Object.entries(readRules(table));
  const corrected = values.filter(([key, value]) => value !== DEFAULT_RULES[key as SettingKey]);
  await writeSetting(KEY, Object.fromEntries(corrected));
}

export function registerRulesSetting(): void {
  registerStore(KEY, {}, () => {
    rules = undefined;
    noteChange();
  });
}
