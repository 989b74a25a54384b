import { SYSTEM_ID } from "../../system.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "maztica-battlesystem.dismissedMatch": string;
  }
}

export function registerDismissal(): void {
  game.settings!.register(SYSTEM_ID, "dismissedMatch", {
    scope: "user",
    config: false,
    type: String,
    default: "",
  });
}

/** The id of the match whose window this user has closed, or a blank. */
export function dismissedMatch(): string {
  return game.settings!.get(SYSTEM_ID, "dismissedMatch");
}

export async function setDismissedMatch(id: string): Promise<void> {
  if (id !== dismissedMatch()) await game.settings!.set(SYSTEM_ID, "dismissedMatch", id);
}
