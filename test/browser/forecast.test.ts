import { execFileSync } from "node:child_process";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { battleState } from "./support/battle.ts";
import { accessibilityFaults, openTable, screenshot } from "./support/index.ts";
import { dismissBriefing } from "./support/scenario.ts";
import {
  button,
  closeWindow,
  confirm,
  expectNotice,
  field,
  openTracker,
} from "./support/windows.ts";

async function run(forecast: Locator, battles: string, seed: string): Promise<void> {
  await field(forecast, "Battles").fill(battles);
  await field(forecast, "Seed").fill(seed);
  await button(forecast, "Run again").click();
}

async function scoreOn(forecast: Locator, battles: number): Promise<object> {
  await forecast.getByText(`Battles played: ${battles}`).waitFor();
  const counts = await forecast.locator("[data-wins] .mz-hint").allInnerTexts();
  const [a, draws, b] = counts.map((text) => parseInt(text));
  return { battles, wins: { a, b }, draws };
}

test("a forecast can be cancelled, and agrees with the command, in a battle or not", async () => {
  const table = await openTable({ scenario: "starter", routePrefix: "games" });
  const gm = await table.join("gm");
  await dismissBriefing(gm);
  const tracker = await openTracker(gm);
  const before = await battleState(gm);
  const forecast = gm.locator("#maztica-forecast");
  await button(tracker, "Forecast").click();

  await run(forecast, "100000", "1");
  await forecast.getByText(/Playing: [1-9]\d* of 100000/).waitFor();
  await button(forecast, "Cancel").click();
  await forecast.getByText(/Cancelled after \d+ of 100000/).waitFor();
  await expect.poll(() => gm.workers().length, { timeout: 30_000 }).toBe(0);

  await run(forecast, "0", "1");
  await expectNotice(gm, /Battles.*100000/);

  const command = ["lib/cli.js", "simulate", "starter", "--battles", "30", "--seed", "9"];
  const printed = JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
  await run(forecast, "30", "9");
  expect(await scoreOn(forecast, 30)).toEqual(printed);
  expect(await accessibilityFaults(forecast)).toEqual([]);
  await screenshot(gm, "forecast");
  expect(await battleState(gm)).toEqual(before);
  await closeWindow(forecast);

  await button(tracker, "End battle").click();
  await confirm(gm);
  await button(tracker, "Forecast these armies").waitFor();
  await gm.keyboard.press("Escape");
  await button(tracker, "Forecast these armies").click();
  await run(forecast, "30", "9");
  expect(await scoreOn(forecast, 30)).toEqual(printed);
  await screenshot(gm, "forecast-no-battle");
  await run(forecast, "100000", "1");
  await closeWindow(forecast);
  await expect.poll(() => gm.workers().length, { timeout: 30_000 }).toBe(0);
});
