import { join } from "node:path";
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";

/** Saves `name.png` in the folder that `SCREENSHOTS` names, if it is set. */
export async function screenshot(subject: Page | Locator, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder) await subject.screenshot({ path: join(folder, `${name}.png`) });
}

/** What axe-core finds serious or critical in an element, one line for each place. */
export async function accessibilityFaults(element: Locator): Promise<string[]> {
  const page = element.page();
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const { violations } = await element.evaluate((root) =>
    (globalThis as unknown as { axe: typeof axe }).axe.run(root, { resultTypes: ["violations"] }),
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
