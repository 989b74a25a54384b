import { registerMatchSetting, storedMatch } from "../../orders/ball-game/match-setting.ts";
import { addHeaderButton, registerTokenTool, type Launcher } from "../base/launchers.ts";
import { registerSheet } from "../base/sheet.ts";
import { AthleteSheet } from "./athlete-sheet.ts";
import { dismissedMatch, registerDismissal } from "./dismissal.ts";

const LAUNCHER: Launcher = { label: "Ball.title", icon: "fa-solid fa-volleyball", open };

const windows = () => import("./windows.ts");

function open(): void {
  void windows().then(({ showMatch }) => showMatch());
}

/** Call it during `init`. Everything but the athlete's sheet loads when it is first needed. */
export function registerBallGame(): void {
  registerSheet("Actor", AthleteSheet, ["athlete"]);

  registerDismissal();
  let known: string | undefined;
  Hooks.once("ready", () => {
    known = storedMatch()?.id;
    if (known && known !== dismissedMatch() && storedMatch()!.phase !== "over") open();
  });
  registerMatchSetting(() => {
    const id = storedMatch()?.id;
    // A new match opens for everyone; after that, a window that was closed stays closed.
    if (id && id !== known) open();
    else void windows().then(({ refresh }) => refresh());
    known = id;
  });

  Hooks.on("renderActorDirectory", (_directory, tab) =>
    addHeaderButton(tab, "ball-launch", LAUNCHER),
  );
  registerTokenTool("ballGame", LAUNCHER);
}
