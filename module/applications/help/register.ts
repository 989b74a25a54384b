import { answerRollCalls } from "../../self-test/roll-call.ts";
import { registerTokenTool } from "../base/launchers.ts";
import { registerMenu } from "../base/menu.ts";

const BOOK = "fa-solid fa-book-open";

/** Opens the manual at a page, which is named as its file is. */
export async function openManual(page = "first-battle"): Promise<void> {
  await (await import("../../content/manual.ts")).showPage(page);
}

/** The ways to the manual and to the self-test. Call it during `init`. */
export function registerHelp(): void {
  registerMenu("manual", { strings: "Manual", icon: BOOK, restricted: false, open: openManual });
  registerMenu("selfTest", {
    strings: "SelfTest",
    icon: "fa-solid fa-stethoscope",
    restricted: true,
    open: async () => (await import("../../self-test/self-test-window.ts")).openSelfTest(),
  });
  Hooks.once("ready", answerRollCalls);
  registerTokenTool("manual", { label: "Manual.title", icon: BOOK, open: openManual });
}
