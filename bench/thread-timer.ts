import type { Page } from "playwright-core";
import { percentile } from "./finding.ts";

/** The milliseconds that a tab's main thread works for an action and the frame after it. */
export type ThreadTimer = (
  action: () => Promise<unknown>,
) => Promise<{ script: number; all: number }>;

/** Runs in the tab. Resolves once the frame that is now due has been drawn. */
function nextFrame(): Promise<unknown> {
  return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}

export async function threadTimer(
  page: Page,
  drawFrame = (): Promise<unknown> => page.evaluate(nextFrame),
): Promise<ThreadTimer> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const clocks = async (): Promise<Record<string, number>> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value * 1000]));
  };
  return async (action) => {
    const before = await clocks();
    await action();
    await drawFrame();
    const after = await clocks();
    const spent = (name: string): number => after[name] - before[name];
    return { script: spent("ScriptDuration"), all: spent("TaskDuration") };
  };
}

/** What a tab spends on being timed, and on any `asking`, when it has nothing to do or draw. */
export async function costOfMeasuring(
  page: Page,
  asking: () => Promise<unknown> = async () => {},
): Promise<number> {
  const workFor = await threadTimer(page, () => page.evaluate("0"));
  const costs: number[] = [];
  for (let round = 0; round < 15; round++) costs.push((await workFor(asking)).all);
  return percentile(costs, 50);
}
