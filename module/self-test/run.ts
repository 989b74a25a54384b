import { worldIsNewer } from "../data/migrations/format.ts";
import { t } from "../i18n.ts";
import { faultText } from "../orders/queue/submit.ts";
import { check, same, Skip, type Check, type CheckResult } from "./check.ts";
import { BATTLE_CHECKS } from "./checks/battle.ts";
import { CANVAS_CHECKS } from "./checks/canvas.ts";
import { CORE_CHECKS } from "./checks/core.ts";
import { DOCUMENT_CHECKS } from "./checks/documents.ts";
import { MODULE_CHECKS } from "./checks/modules.ts";
import { LAYOUT_CHECKS } from "./checks/layout.ts";
import { PACK_CHECKS } from "./checks/packs.ts";
import { RECORD_CHECKS } from "./checks/records.ts";
import { SHEET_CHECKS } from "./checks/sheets.ts";
import { TOKEN_CHECKS } from "./checks/tokens.ts";
import { TRACKER_CHECKS } from "./checks/tracker.ts";
import { WINDOW_CHECKS } from "./checks/windows.ts";
import { rememberView, removeThrowaways } from "./clean-up.ts";
import { watchConsole } from "./console-watch.ts";
import { Trial } from "./trial.ts";

const LONGEST_CHECK_MS = 90_000;

export interface Run {
  results: CheckResult[];
  /** What the console was told meanwhile. */
  logged: string[];
}

async function inTime(work: () => unknown): Promise<void> {
  let alarm: number | undefined;
  const late = new Promise((_, reject) => {
    alarm = window.setTimeout(() => reject(new Error("no answer in time")), LONGEST_CHECK_MS);
  });
  await Promise.race([late, (async () => work())()]).finally(() => clearTimeout(alarm));
}

async function attempt(
  { id, needs, run }: Check,
  trial: Trial,
  earlier: CheckResult[],
): Promise<CheckResult> {
  if (needs && earlier.find((result) => result.id === needs)?.outcome !== "passed") {
    return { id, outcome: "skipped", detail: `needs ${needs}` };
  }
  try {
    await inTime(() => run(trial)).finally(() => inTime(() => trial.tidy()));
    return { id, outcome: "passed" };
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    return { id, outcome: error instanceof Skip ? "skipped" : "failed", detail };
  }
}

/** No failure stops the run, so the last checks always put the world and the view back. */
export async function runSelfTest(onProgress: (done: number, all: number) => void): Promise<Run> {
  if (!game.user!.isGM) throw new Error(t("SelfTest.gamemasterOnly"));
  if (worldIsNewer()) throw new Error(faultText("newerData"));
  const restoreView = rememberView();
  const { lines, stop } = watchConsole(() => checks[results.length].id);
  const errors = (): string[] => [...lines].filter((line) => line.startsWith("error"));
  const checks: Check[] = [
    ...CORE_CHECKS,
    ...PACK_CHECKS,
    ...DOCUMENT_CHECKS,
    ...TOKEN_CHECKS,
    ...RECORD_CHECKS,
    ...WINDOW_CHECKS,
    ...SHEET_CHECKS,
    ...CANVAS_CHECKS,
    ...TRACKER_CHECKS,
    ...LAYOUT_CHECKS,
    ...MODULE_CHECKS,
    ...BATTLE_CHECKS,
    check("clean.view", null, restoreView),
    check("clean.world", null, removeThrowaways),
    check("clean.console", null, () => same("the number of errors", errors().length, 0)),
  ];

  const [trial, results] = [new Trial(), [] as CheckResult[]];
  for (const next of checks) {
    onProgress(results.length, checks.length);
    results.push(await attempt(next, trial, results));
  }
  stop();
  return { results, logged: [...lines] };
}
