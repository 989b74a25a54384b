import { onBattleEnd } from "../../orders/set-up.ts";
import { launchButton, type Launcher } from "../base/launchers.ts";
import { openBuilder, openConverter, openExport, openImport } from "./windows.ts";

const LAUNCHERS: Launcher[] = [
  { label: "Armies.builder", icon: "fa-solid fa-people-group", open: openBuilder },
  { label: "Armies.convert", icon: "fa-solid fa-scale-balanced", open: openConverter },
  { label: "Armies.import", icon: "fa-solid fa-file-import", open: openImport },
  { label: "Armies.export", icon: "fa-solid fa-file-export", open: openExport },
];

function addButtons(directory: HTMLElement): void {
  if (!game.user!.isGM || directory.querySelector(".mz-army-buttons")) return;
  const bar = directory.ownerDocument.createElement("div");
  bar.className = "maztica mz-army-buttons";
  bar.append(...LAUNCHERS.map((launcher) => launchButton(directory, launcher)));
  directory.querySelector(".header-actions")?.after(bar);
}

/** Call it during `init`. */
export function registerArmies(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => addButtons(element));
  onBattleEnd(async (combat) => (await import("./casualty-report.ts")).reportCasualties(combat));
}
