import type { Page } from "playwright-core";
import { seededDice } from "../../module/rules/dice.ts";
import { MOST_ROWS } from "../../module/spreadsheets/limits.ts";
import { writeRows, type Written } from "../../module/spreadsheets/write-roster.ts";
import { openTable } from "../../test/browser/support/table.ts";
import { button, closeWindow } from "../../test/browser/support/windows.ts";
import { figure, type Finding } from "../finding.ts";
import { threadTimer } from "../thread-timer.ts";

/** Rows as people type them. None gives its points, so each is priced as it is read. */
function typedRows(): Written[] {
  const dice = seededDice(1521);
  const upTo = (most: number): number => dice(1, most)[0];
  return Array.from({ length: MOST_ROWS }, (_, index) => {
    const [shoots, short] = [upTo(3) === 1, 2 + upTo(6)];
    return {
      name: `Company ${index + 1}`,
      figures: 6 + upTo(42),
      armor: 4 + upTo(6),
      hits: upTo(4),
      morale: 8 + upTo(8),
      move: `${3 * (1 + upTo(5))}"`,
      attack: shoots ? `${2 + 2 * upTo(3)}*6` : ["d6", "8", "2d10", "10+8", "[10] 8"][upTo(5) - 1],
      range: shoots ? `${short}/${2 * short}/${3 * short}` : "",
      notes: `Raised in district ${upTo(900)}, and paid in cocoa beans.`,
    };
  });
}

/** Runs in the tab: the milliseconds from the choice of a file to the frame with its preview. */
function timePreview(window: HTMLElement, count: number): { done: Promise<number> } {
  let chosen = 0;
  window.addEventListener("change", () => (chosen ||= performance.now()), { capture: true });
  const done = new Promise<number>((resolve) => {
    new MutationObserver(() => {
      if (!window.textContent!.includes(`Import (${count})`)) return;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - chosen)));
    }).observe(window, { childList: true, subtree: true });
  });
  return { done };
}

async function importFile(gm: Page, format: "csv" | "xlsx"): Promise<Finding> {
  const buffer = Buffer.from(await (await writeRows(typedRows(), format, "en")).arrayBuffer());
  await closeWindow(gm.locator("#maztica-welcome"));
  await gm.locator("#sidebar-tabs [data-tab=actors]").click();
  await button(gm.locator(".mz-army-buttons"), "Import roster").click();
  const importer = gm.locator("#maztica-roster-import");
  const timer = await importer.evaluateHandle(timePreview, MOST_ROWS);
  const file = { name: `Host.${format}`, mimeType: "application/octet-stream", buffer };
  const workFor = await threadTimer(gm);
  let milliseconds = 0;
  const { all } = await workFor(async () => {
    await importer.locator("[name=file]").setInputFiles(file);
    milliseconds = await timer.evaluate(({ done }) => done);
  });
  return {
    what: `Importing 5,000 roster rows of ${format}, up to the preview`,
    measured: `${figure(milliseconds)} ms (${figure(all)} ms of the main thread)`,
    target: { text: "under 1 s", met: milliseconds < 1000 },
  };
}

/** Each in a new tab, so that the time includes loading the reader. */
export async function rosterImport(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const format of ["csv", "xlsx"] as const) {
    const table = await openTable();
    findings.push(await importFile(await table.join("gm"), format));
  }
  return findings;
}
