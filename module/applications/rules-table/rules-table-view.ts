import { t } from "../../i18n.ts";
import { SETTINGS, type HouseRules, type SettingKey } from "../../rules/house-rules/house-rules.ts";
import type { Setting } from "../../rules/house-rules/setting.ts";

const KEYS = Object.keys(SETTINGS) as SettingKey[];

export function changedKeys(rules: HouseRules, from: HouseRules): SettingKey[] {
  return KEYS.filter((key) => rules[key] !== from[key]);
}

function rowOf(key: SettingKey, value: number | boolean) {
  const setting: Setting = SETTINGS[key];
  const isNumber = "min" in setting;
  const initial = isNumber ? setting.initial : t(`RulesTable.${setting.initial ? "on" : "off"}`);
  return {
    key,
    value,
    label: t(`Table.${key}`),
    limits: isNumber && { min: setting.min, max: setting.max, step: setting.integer ? "1" : "any" },
    isChanged: value !== setting.initial,
    initial: t("RulesTable.initial", { value: initial }),
  };
}

/** The house defaults, under the rule that each belongs to. */
export function ruleGroups(
  rules: HouseRules,
): { rule: string; title: string; rows: ReturnType<typeof rowOf>[] }[] {
  const ruleIds = new Set(KEYS.map((key) => SETTINGS[key].rule));
  return [...ruleIds].map((rule) => ({
    rule,
    title: t(`Rule.${rule}`),
    rows: KEYS.filter((key) => SETTINGS[key].rule === rule).map((key) => rowOf(key, rules[key])),
  }));
}
