import { readSetting, registerSetting, writeSetting } from "../../data/settings.ts";

/** What a user has been shown in one battle: its briefing, and tips by their names. */
interface Shown {
  battle: string;
  topics: string[];
}

export function registerProgress(): void {
  registerSetting("welcomed", "world", false);
  registerSetting("shown", "user", { battle: "", topics: [] });
}

export function wasWelcomed(): boolean {
  return readSetting("welcomed");
}

export async function markWelcomed(): Promise<void> {
  if (!wasWelcomed()) await writeSetting("welcomed", true);
}

export function topicsShown(battle: string): string[] {
  const shown = readSetting<Shown>("shown");
  return shown.battle === battle ? shown.topics : [];
}

export async function markShown(battle: string, topics: readonly string[]): Promise<void> {
  const all = [...new Set([...topicsShown(battle), ...topics])];
  await writeSetting("shown", { battle, topics: all });
}
