import { SYSTEM_ID } from "../../system.ts";

/** What a user has been shown in one battle: its briefing, and tips by their names. */
interface Shown {
  battle: string;
  topics: string[];
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "maztica-battlesystem.welcomed": boolean;
    "maztica-battlesystem.shown": Shown;
  }
}

export function registerProgress(): void {
  game.settings!.register(SYSTEM_ID, "welcomed", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  game.settings!.register(SYSTEM_ID, "shown", {
    scope: "user",
    config: false,
    type: Object as never,
    default: { battle: "", topics: [] },
  });
}

export function wasWelcomed(): boolean {
  return game.settings!.get(SYSTEM_ID, "welcomed");
}

export async function markWelcomed(): Promise<void> {
  if (!wasWelcomed()) await game.settings!.set(SYSTEM_ID, "welcomed", true);
}

export function topicsShown(battle: string): string[] {
  const shown = game.settings!.get(SYSTEM_ID, "shown");
  return shown.battle === battle ? shown.topics : [];
}

export async function markShown(battle: string, topics: readonly string[]): Promise<void> {
  const all = [...new Set([...topicsShown(battle), ...topics])];
  await game.settings!.set(SYSTEM_ID, "shown", { battle, topics: all });
}
