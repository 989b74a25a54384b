import { readSetting, registerSetting } from "../settings.ts";

/** The version of what a world stores, its cards included. Exports have their own. */
export const FORMAT = 2;

export function registerFormat(): void {
  registerSetting("format", "world", 0);
}

/** 0 for a world that no GM has opened yet. */
export function worldFormat(): number {
  return readSetting("format");
}

export function worldIsNewer(): boolean {
  return worldFormat() > FORMAT;
}
