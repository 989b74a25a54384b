import { readSetting, registerSetting } from "../../data/settings.ts";

/** The world setting that holds the match. Every client receives it, and no battle touches it. */
export const MATCH_SETTING = "ballGame";

/** The match as it is stored, unchecked, or null until the first one starts. */
export function storedMatch(): { id?: string; phase?: string } | null {
  return readSetting<{ match?: object | null }>(MATCH_SETTING).match ?? null;
}

export function registerMatchSetting(onChange: () => void): void {
  registerSetting(MATCH_SETTING, "world", { match: null }, onChange);
}
