import type { RuleId } from "../rule-ids.ts";

export interface NumberSetting {
  rule: RuleId;
  initial: number;
  min: number;
  max: number;
  integer: boolean;
}

export interface SwitchSetting {
  rule: RuleId;
  initial: boolean;
}

/** One house default. Its label is `MAZTICA.Table.<key>`. */
export type Setting = NumberSetting | SwitchSetting;

export function whole(rule: RuleId, initial: number, min: number, max: number): NumberSetting {
  return { rule, initial, min, max, integer: true };
}

export function decimal(rule: RuleId, initial: number, min: number, max: number): NumberSetting {
  return { rule, initial, min, max, integer: false };
}

export function toggle(rule: RuleId, initial: boolean): SwitchSetting {
  return { rule, initial };
}
