import { launchButton } from "../base/launchers.ts";

/** Opens the log of the battle with this id, or else the world's latest. */
export async function openReplay(battle?: string): Promise<void> {
  await (await import("./replay-window.ts")).showReplay(battle);
}

/** Call it during `init`. */
export function registerReplay(): void {
  Hooks.on("renderJournalDirectory", (_directory, element) => {
    if (element.querySelector("[data-maztica-replay]")) return;
    const launcher = { label: "Replay.open", icon: "fa-solid fa-film", open: openReplay };
    const button = launchButton(element, launcher);
    button.dataset.mazticaReplay = "";
    element.querySelector(".header-actions")?.append(button);
  });
}
