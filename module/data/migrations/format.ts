import { SYSTEM_ID } from "../../system.ts";

/** The version of what a world stores, its cards included. Exports have their own. */
export const FORMAT = 2;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "maztica-battlesystem.format": number;
  }
}

export function registerFormat(): void {
  const options = { scope: "world", config: false, type: Number, default: 0 } as const;
  game.settings!.register(SYSTEM_ID, "format", options);
}

/** 0 for a world that no GM has opened yet. */
export function worldFormat(): number {
  return game.settings!.get(SYSTEM_ID, "format");
}

export function worldIsNewer(): boolean {
  return worldFormat() > FORMAT;
}
