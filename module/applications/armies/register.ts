import { t } from "../../i18n.ts";
import { onBattleEnd } from "../../orders/set-up.ts";
import { openBuilder, openConverter, openExport, openImport } from "./windows.ts";

const BUTTONS = [
  { key: "builder", icon: "people-group", open: openBuilder },
  { key: "convert", icon: "scale-balanced", open: openConverter },
  { key: "import", icon: "file-import", open: openImport },
  { key: "export", icon: "file-export", open: openExport },
];

function addButtons(directory: HTMLElement): void {
  if (!game.user!.isGM || directory.querySelector(".mz-army-buttons")) return;
  const page = directory.ownerDocument;
  const bar = page.createElement("div");
  bar.className = "maztica mz-army-buttons";
  for (const { key, icon, open } of BUTTONS) {
    const button = bar.appendChild(page.createElement("button"));
    button.type = "button";
    button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
    button.append(t(`Armies.${key}`));
    button.addEventListener("click", () => void open());
  }
  directory.querySelector(".header-actions")?.after(bar);
}

/** Call it during `init`. */
export function registerArmies(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => addButtons(element));
  onBattleEnd(async (combat) => (await import("./casualty-report.ts")).reportCasualties(combat));
}
