import { ARMY_DEFAULTS } from "./army-defaults.ts";
import { BALL_DEFAULTS } from "./ball-defaults.ts";
import { BATTLE_DEFAULTS } from "./battle-defaults.ts";

/** Every house default, which a GM who owns the book can correct. */
export const SETTINGS = {
  ...BATTLE_DEFAULTS,
  ...ARMY_DEFAULTS,
  ...BALL_DEFAULTS,
};

export type SettingKey = keyof typeof SETTINGS;

export type HouseRules = { readonly [Key in SettingKey]: (typeof SETTINGS)[Key]["initial"] };

export const DEFAULT_RULES = Object.fromEntries(
  Object.entries(SETTINGS).map(([key, setting]) => [key, setting.initial]),
) as HouseRules;
