import type { Page } from "playwright-core";

/** Closes the briefing that opens for each user as a scenario starts. */
export async function dismissBriefing(page: Page): Promise<void> {
  const briefing = page.locator("#maztica-briefing");
  await briefing.locator("[data-action=begin]").click();
  await briefing.waitFor({ state: "detached" });
}

/** Stops the starter's tips for one user. */
export async function silenceTips(page: Page): Promise<void> {
  const tip = page.locator("#maztica-lesson");
  await tip.locator("[data-silence]").click();
  await tip.waitFor({ state: "detached" });
}
