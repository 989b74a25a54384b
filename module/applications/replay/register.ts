import { addHeaderButton } from "../base/launchers.ts";

/** Opens the log of the battle with this id, or else the world's latest. */
export async function openReplay(battle?: string): Promise<void> {
  await (await import("./replay-window.ts")).showReplay(battle);
}

/** Call it during `init`. */
export function registerReplay(): void {
  const launcher = { label: "Replay.open", icon: "fa-solid fa-film", open: openReplay };
  Hooks.on("renderJournalDirectory", (_directory, tab) =>
    addHeaderButton(tab, "mz-replay-launch", launcher),
  );
}
