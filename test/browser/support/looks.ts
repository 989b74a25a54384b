import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type axe from "axe-core";
import type { Locator, Page } from "playwright-core";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Saves `name.png` in the folder that `SCREENSHOTS` names, if it is set. */
export async function screenshot(subject: Page | Locator, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder) await subject.screenshot({ path: join(folder, `${name}.png`) });
}

/** The words that run over two lines. One longer than any real word may, as it fits nowhere. */
export function brokenWords(element: Locator): Promise<string[]> {
  return element.evaluate((root) => {
    const [texts, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
    const broken: string[] = [];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.nodeValue!.matchAll(/\b[a-z\d]{2,16}\b/gi)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const tops = [...range.getClientRects()].filter(({ width }) => width).map(({ top }) => top);
        if (new Set(tops).size > 1) broken.push(`"${word}" breaks in "${text.nodeValue!.trim()}"`);
      }
    }
    return broken;
  });
}

/** What axe-core finds serious or critical in an element, and broken words: a line for each. */
export async function accessibilityFaults(element: Locator): Promise<string[]> {
  const page = element.page();
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(AXE);
  const violations = await element.evaluate(async (root) => {
    const { run } = (globalThis as unknown as { axe: typeof axe }).axe;
    return (await run(root, { resultTypes: ["violations"] })).violations;
  });
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  return [...faults, ...(await brokenWords(element))];
}
