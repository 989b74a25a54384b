import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { idOf, order, stageBattle } from "./support/battle.ts";
import {
  commandButton,
  expectText,
  pointAt,
  selectUnit,
  startAiming,
  tip,
} from "./support/clicks.ts";
import { openTable } from "./support/index.ts";
import { SKIRMISH } from "./support/skirmish.ts";
import type { PracticeTable } from "./support/table.ts";
import { button, closeWindow, openTracker } from "./support/windows.ts";

let table: PracticeTable;
let gm: Page;
let player: Page;

const selected = (page: Page): Promise<string[]> =>
  page.evaluate(() => canvas.tokens.controlled.map(({ document }) => document.name));

beforeAll(async () => {
  table = await openTable({ shared: true });
  gm = await table.join("gm");
  await stageBattle(table, gm, { units: SKIRMISH, at: { step: "firstMove" } });
  player = await table.join("player");
});

test("Tab moves through the tracker, though Foundry would take it to cycle tokens", async () => {
  await selectUnit(player, "Spears");
  const rows = (await openTracker(player)).locator(".tracker-unit");
  await rows.first().focus();
  await player.keyboard.press("Tab");
  expect(await rows.nth(1).evaluate((row) => row.matches(":focus"))).toBe(true);
  expect(await selected(player)).toEqual(["Spears"]);
  await rows.nth(1).blur();
  await player.keyboard.press("Tab");
  expect(await selected(player)).toEqual(["Clubs"]);
});

test("a pointer move that Foundry makes up does not disturb aiming by keys", async () => {
  await startAiming(player, "Spears", "move");
  await pointAt(player, { x: 12, y: 24 });
  await player.keyboard.press("ArrowUp");
  await expectText(tip(player), "Costs 4.5″");
  await player.evaluate(() => {
    const move = new PointerEvent("pointermove", { clientX: 300, clientY: 200, bubbles: true });
    canvas.app.view.dispatchEvent(move);
  });
  await player.keyboard.press("ArrowUp");
  await expectText(tip(player), "Costs 5″");
  await player.keyboard.press("Escape");
});

test("the tracker selects a unit from the Regions layer, and its HUD is for a GM who is not aiming", async () => {
  const hasHud = (page: Page): Promise<boolean> =>
    page.evaluate((id) => canvas.tokens.get(id)._canHUD(game.user), idOf("Spears"));
  await gm.evaluate(() => void canvas.regions.activate());
  await gm.waitForFunction(() => canvas.regions.active);
  await (await openTracker(gm)).locator(".tracker-unit", { hasText: "Spears" }).click();
  expect(await selected(gm)).toEqual(["Spears"]);
  expect([await hasHud(gm), await hasHud(player)]).toEqual([true, false]);
  await commandButton(gm, "move").click();
  expect(await hasHud(gm)).toBe(false);
  await gm.keyboard.press("Escape");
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
