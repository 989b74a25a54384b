import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { idOf, order, stageBattle } from "./support/battle.ts";
import { selectUnit } from "./support/clicks.ts";
import { openTable, screenshot } from "./support/index.ts";
import { SKIRMISH } from "./support/skirmish.ts";
import type { Table } from "./support/table.ts";
import { button, closeWindow, openTracker } from "./support/windows.ts";

let table: Table;
let gm: Page;
let player: Page;

const selected = (page: Page): Promise<string[]> =>
  page.evaluate(() => canvas.tokens.controlled.map(({ document }) => document.name));

beforeAll(async () => {
  table = await openTable({ shared: true });
  gm = await table.join("gm");
  await closeWindow(gm.locator("#maztica-welcome"));
  const ground = [{ name: "Marsh", terrain: "swamp", x: 4, y: 14, width: 10, depth: 6 } as const];
  await stageBattle(table, gm, { units: SKIRMISH, ground, at: { step: "firstMove" } });
  player = await table.join("player");
});

test("Tab moves through the tracker, though Foundry would take it to cycle tokens", async () => {
  await selectUnit(player, "Spears");
  await screenshot(player, "smooth-graphics");
  const rows = (await openTracker(player)).locator(".tracker-unit");
  await rows.first().focus();
  await player.keyboard.press("Tab");
  expect(await rows.nth(1).evaluate((row) => row.matches(":focus"))).toBe(true);
  expect(await selected(player)).toEqual(["Spears"]);
  await rows.nth(1).blur();
  await player.keyboard.press("Tab");
  expect(await selected(player)).toEqual(["Clubs"]);
});

test("a window with a least size still folds to its title bar", async () => {
  await gm.locator("#sidebar-tabs [data-tab=actors]").click();
  await gm.locator(".mz-army-buttons button").first().click();
  const builder = gm.locator(".mz-builder");
  await builder.locator(".window-title").dblclick();
  const { width, height } = (await builder.boundingBox())!;
  expect([width < 300, height < 50]).toEqual([true, true]);
  expect(await button(builder, "Print").isVisible()).toBe(false);
  await closeWindow(builder);
});

test("the tracker survives an update to a Combat that Foundry's own is not showing", async () => {
  await gm.evaluate(async () => {
    const { id: scene } = await Scene.create({ name: "Elsewhere" });
    await (await Combat.create({ scene })).update({ round: 1 });
  });
  await table.settle();
  expect(table.takeErrors()).toEqual([]);
  await order(gm, { type: "applyHits", unit: idOf("Levy"), hits: 1, saves: false, magic: false });
  await (await openTracker(gm)).getByText("11/12").waitFor();
});
