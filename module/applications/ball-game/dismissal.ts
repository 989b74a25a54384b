import { readSetting, registerSetting, writeSetting } from "../../data/settings.ts";

export function registerDismissal(): void {
  registerSetting("dismissedMatch", "user", "");
}

/** The id of the match whose window this user has closed, or a blank. */
export function dismissedMatch(): string {
  return readSetting("dismissedMatch");
}

export async function setDismissedMatch(id: string): Promise<void> {
  if (id !== dismissedMatch()) await writeSetting("dismissedMatch", id);
}
