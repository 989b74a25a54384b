import type { Locator, Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { covered } from "../../module/canvas/aiming/tip-place.ts";
import { footprint } from "../../module/rules/unit/footprint.ts";
import { idOf, order, stageBattle, unitNamed } from "./support/battle.ts";
import {
  clickOn,
  dragUnit,
  expectText,
  orderBar,
  PATIENCE,
  pointAt,
  selectUnit,
  startAiming,
  tip,
  untilDone,
} from "./support/clicks.ts";
import { accessibilityFaults, openTable, screenshot, scriptDice } from "./support/index.ts";
import { moveTo, SKIRMISH } from "./support/skirmish.ts";
import type { PracticeTable } from "./support/table.ts";
import { button, openTracker } from "./support/windows.ts";

let table: PracticeTable;
let gm: Page;
let player: Page;
let scenes = 0;

const stage = (plan = {}): Promise<string> =>
  stageBattle(table, gm, {
    units: SKIRMISH,
    at: { step: "firstMove" },
    scene: `Field ${++scenes}`,
    ...plan,
  });

const selected = (page: Page): Promise<string[]> =>
  page.evaluate(() => canvas.tokens.controlled.map(({ document }) => document.name));

/** Where a place on the table is in the window. */
const onScreen = (page: Page, x: number, y: number) =>
  page.evaluate((at) => canvas.clientCoordinatesFromCanvas(at), { x: x * 40, y: y * 40 });

async function edgesOf(element: Locator) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { left: x, top: y, right: x + width, bottom: y + height };
}

beforeAll(async () => {
  table = await openTable({ shared: true });
  gm = await table.join("gm");
  await stage();
  player = await table.join("player");
});

test("a player arrives to the tracker and the whole table, with nothing selected", async () => {
  expect(await selected(player)).toEqual([]);
  expect(await player.locator("#combat").isVisible()).toBe(true);
  const expectFramed = async (): Promise<void> => {
    const [near, far] = [await onScreen(player, 0, 0), await onScreen(player, 48, 36)];
    expect(near.x).toBeGreaterThan((await edgesOf(player.locator("#scene-controls"))).right);
    expect(near.y).toBeGreaterThan(0);
    expect(far.x).toBeLessThan((await edgesOf(player.locator("#sidebar"))).left);
    expect(far.y).toBeLessThan((await edgesOf(player.locator("#hotbar"))).top);
    expect(far.y - near.y).toBeGreaterThan(550);
  };
  await expectFramed();

  // A row's unit that is in view is only selected. A pan would keep the ticker busy.
  await player.locator(".tracker-unit", { hasText: "Spears" }).click();
  await player.waitForFunction(() => !canvas.app.ticker.count, null, { polling: 30 });
  expect(await selected(player)).toEqual(["Spears"]);
  await expectFramed();

  await player.evaluate(() => canvas.pan({ y: 0 }));
  // Between the controls, which end at 88, and the cards, which start at 718.
  await player.locator(".tracker-unit", { hasText: "Clubs" }).click();
  await expect.poll(async () => (await onScreen(player, 30, 28)).x, PATIENCE).toBeCloseTo(403, 3);
  await button(player, "Show the whole table").click();
  await expectFramed();
});

test("a plain click takes one unit out of several that are selected, to move alone", async () => {
  await player.evaluate(() => {
    for (const token of canvas.tokens.placeables) token.control({ releaseOthers: false });
  });
  await clickOn(player, "Spears");
  expect(await selected(player)).toEqual(["Spears"]);
  await untilDone(player, () => dragUnit(player, "Spears", { x: 12, y: 26 }));
  expect(await selected(player)).toEqual(["Spears"]);
  expect(await unitNamed(player, "Clubs")).toMatchObject({ x: 30, y: 28 });
});

test("the bar and the tip keep clear of the hotbar and the floating cards", async () => {
  await startAiming(player, "Clubs", "move");
  const cards = await edgesOf(player.locator("#chat-notifications"));
  const hotbar = await edgesOf(player.locator("#hotbar"));
  const bar = await edgesOf(orderBar(player).locator(".mz-bar-panel"));
  expect([bar.right < cards.left, bar.bottom < hotbar.top]).toEqual([true, true]);
  await gm.evaluate(() => ChatMessage.create({ content: "Hello" }).then(() => {}));
  await player.locator("#chat-notifications .message", { hasText: "Hello" }).waitFor();
  await pointAt(player, { x: 26, y: 24 });
  expect((await edgesOf(tip(player))).right).toBeLessThan(cards.left);
  await screenshot(player, "layout-bar");
  await player.keyboard.press("Escape");
});

test("the thirteen orders of archers near their home edge fit in one row", async () => {
  const line = { missile: "bow", missileAttack: "6", range: { short: 5, medium: 10, long: 15 } };
  await stage({
    units: [...SKIRMISH, { name: "Bows", side: "a", x: 40, y: 32, system: { line } }],
  });
  await selectUnit(player, "Bows");
  const buttonsAndRows = async (): Promise<number[]> => {
    const tops = await orderBar(player)
      .locator("[data-command]")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
    return [tops.length, new Set(tops).size];
  };
  expect(await buttonsAndRows()).toEqual([13, 1]);

  // A third user makes the players list rise beside the bar.
  const list = player.locator("#players");
  await list.evaluate(({ style }) => void (style.minHeight = "120px"));
  const isBeside = async () => (await edgesOf(orderBar(player))).left > (await edgesOf(list)).right;
  await expect.poll(isBeside, PATIENCE).toBe(true);
  expect(await buttonsAndRows()).toEqual([13, 1]);
  await selectUnit(player, "Clubs");
  await gm.evaluate(() => ChatMessage.create({ content: "Wait!" }).then(() => {}));
  const message = await edgesOf(
    player.locator("#chat-notifications .message", { hasText: "Wait!" }),
  );
  expect(covered(message, [await edgesOf(orderBar(player))])).toBe(0);
  await screenshot(player, "layout-crowded");
  await list.evaluate(({ style }) => void (style.minHeight = ""));
});

test("a line that is picked in the tracker tells whom it will meet, and what holds it back", async () => {
  const [spears, clubs, macas] = SKIRMISH;
  const wall = { ...clubs, name: "Wall", y: 22 };
  await stage({
    units: [spears, clubs, wall, { ...macas, y: 24.5 }, { ...spears, name: "Mid", x: 21 }],
  });
  const tracker = await openTracker(player);
  const pick = (name: string): Promise<void> =>
    tracker.locator(".tracker-unit", { hasText: name }).click({ modifiers: ["Shift"] });
  for (const name of ["Spears", "Clubs", "Mid"]) await pick(name);
  expect(await selected(player)).toEqual(["Spears", "Clubs", "Mid"]);
  await expectText(orderBar(player), /Mid.*Advance takes 2 more along/s);
  await dragUnit(player, "Mid", { x: 21, y: 31 }, () =>
    expectText(tip(player), "only straight ahead"),
  );
  await dragUnit(player, "Mid", { x: 21, y: 21 }, async () => {
    await expectText(tip(player), /without Clubs.*Spears will meet Macas/s);
    await screenshot(player, "layout-line");
    await player.keyboard.press("Escape");
  });
  await pick("Clubs");
  await untilDone(player, () => dragUnit(player, "Mid", { x: 21, y: 21 }));
  expect((await unitNamed(gm, "Mid")).y).toBeCloseTo(21, 0);
  await expectText(tracker.locator(".tracker-latest"), "2 units advanced in line.");
  // Spears are in melee now, so the bar is for the one that can still move.
  await pick("Spears");
  await pick("Spears");
  await expectText(orderBar(player).locator("header strong"), "Mid");
});

test("neither the bar nor the tip covers a unit or its target, wherever the camera goes", async () => {
  await stage({
    at: { step: "charge" },
    units: [
      { name: "Spears", side: "a", x: 24, y: 24 },
      { name: "Macas", side: "b", x: 24, y: 12 },
    ],
  });
  // Both may charge, but only the player's own unit is marked as one to click.
  const rows = player.locator("#combat [data-unit]", { hasText: "May charge" });
  await expect.poll(() => rows.count(), PATIENCE).toBe(2);
  expect(await rows.filter({ has: player.locator(".tracker-task") }).innerText()).toMatch(/Spears/);
  await startAiming(player, "Spears", "declareCharge");
  await tip(player).locator(".mz-odds-unit").first().waitFor();
  const units = [await unitNamed(player, "Spears"), await unitNamed(player, "Macas")];
  // The target under the bar, the unit under it, and then one at each edge.
  for (const view of [
    { x: 30, y: 1, scale: 0.6 },
    { x: 30, y: 13, scale: 0.6 },
    { x: 30, y: 18.5, scale: 1.25 },
  ]) {
    await player.evaluate(({ x, y, scale }) => canvas.pan({ x: x * 40, y: y * 40, scale }), view);
    const spaces = [];
    for (const { x, y, width, depth } of units.map(footprint)) {
      const near = await onScreen(player, x - width / 2, y - depth / 2);
      const far = await onScreen(player, x + width / 2, y + depth / 2);
      spaces.push({ left: near.x, top: near.y, right: far.x, bottom: far.y });
    }
    for (const part of [orderBar(player), tip(player)]) {
      expect(covered(await edgesOf(part), spaces), `${part} at ${view.y}`).toBe(0);
    }
  }
  expect(await tip(player).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await player.keyboard.press("Escape");
});

test("the tracker keeps the latest roll in brief while moves follow, each with its Undo", async () => {
  await stage();
  const [told, seen] = [gm, player].map((page) => page.locator("#combat .tracker-latest"));
  await scriptDice(gm, { d10: [1, 1] });
  await order(gm, { type: "forceCheck", unit: idOf("Macas"), modifier: 0 });
  await order(player, moveTo("Spears", 12, 25));
  await expectText(seen, /Macas: morale check passed[^]*Spears advanced 3″/);
  expect(await accessibilityFaults(seen)).toEqual([]);
  await screenshot(gm, "layout-latest");

  await untilDone(player, () => button(seen, "Undo").click());
  expect(await unitNamed(player, "Spears")).toMatchObject({ y: 28 });
  await expect.poll(() => seen.innerText(), PATIENCE).not.toContain("Spears");
  await button(seen, "Show the whole card").click();
  expect(await player.locator("#chat .mz-morale").last().isVisible()).toBe(true);
  await openTracker(player);

  await expect.poll(() => button(told, "Undo").count(), PATIENCE).toBe(1);
  await button(told, "Undo").click();
  await seen.waitFor({ state: "hidden" });
});

test("the tracker's brief tells nothing of the other side's secret order", async () => {
  const spells = [{ name: "Ambush", effect: "ambush", size: 0, perHit: 1, range: 3 }];
  const shaper = { name: "Shaper", side: "b", x: 17, y: 6, type: "hero", spells };
  await stage({ units: [...SKIRMISH, shaper], at: undefined });
  const hide = { unit: idOf("Shaper"), spell: idOf("Ambush"), target: idOf("Macas") };
  expect(await order(gm, { type: "cast", ...hide })).toEqual({ done: true });
  await expectText(gm.locator("#combat .tracker-latest"), "in ambush");
  await table.settle();
  expect(await player.locator("#combat .tracker-latest").textContent()).not.toContain("in ambush");
});

test.each([
  ["closes the step", [], "Magic · Kultaka: done."],
  ["leaves the step to the enemy", ["a"], "Kultaka: done."],
])(
  "to the other side, a secret order that %s is only a side that is done",
  async (_, rivals, told) => {
    const spells = [{ name: "Ambush", effect: "ambush", size: 0, perHit: 1, range: 3 }];
    const shaper = { name: "Shaper", side: "b", x: 17, y: 6, type: "hero", spells };
    const others = rivals.map((side) => ({ ...shaper, name: "Rival", side, y: 28 }));
    await stage({ units: [...SKIRMISH, shaper, ...others], at: { step: "magic" } });
    const hide = { unit: idOf("Shaper"), spell: idOf("Ambush"), target: idOf("Macas") };
    expect(await order(gm, { type: "cast", ...hide })).toEqual({ done: true });
    await expectText(gm.locator("#combat .tracker-latest"), "in ambush");
    await table.settle();
    expect(await player.locator("#combat .tracker-brief li").allInnerTexts()).toEqual([told]);
  },
);

test("a long move is drawn within a second, and leaves the camera alone", async () => {
  await stage({ at: undefined });
  await selectUnit(player, "Spears");
  await player.evaluate(() => {
    canvas.pan({ x: 480, y: 1120, scale: 2 });
    Hooks.once("updateToken", (_token, _changes, options) => (globalThis.glide = options));
  });
  await order(player, { type: "deploy", unit: idOf("Spears"), x: 42, y: 30, facing: 180 });
  await player.evaluate((id) => canvas.tokens.get(id).movementAnimationPromise, idOf("Spears"));
  expect(await player.evaluate(() => globalThis.glide.animation.duration)).toBeLessThan(1000);
  expect(await player.evaluate(() => canvas.stage.pivot.x)).toBe(480);
});

test("a slow drag does not ping, though a long press does", async () => {
  await stage();
  await player.evaluate(() => {
    globalThis.pings = 0;
    addEventListener(
      "animationstart",
      ({ animationName }) => (globalThis.pings += Number(animationName === "ping")),
    );
  });
  const pings = () => player.evaluate(() => globalThis.pings);
  const linger = () => player.waitForTimeout(900);
  // A busy machine may take half a second between the press and the first move.
  await player.evaluate(
    () => (foundry.canvas.interaction.MouseInteractionManager.LONG_PRESS_DURATION_MS = 800),
  );
  await untilDone(player, () => dragUnit(player, "Spears", { x: 12, y: 25 }, linger));
  expect(await pings()).toBe(0);
  await pointAt(player, "Spears");
  await player.mouse.down();
  await expect.poll(pings, PATIENCE).toBe(1);
  await player.mouse.up();
});

test("a pause holds the players and the computer, but not the GM", async () => {
  await stage();
  await order(player, moveTo("Spears", 12, 27));
  await gm.evaluate(() => (document.activeElement as HTMLElement).blur());
  await gm.keyboard.press("Space");
  await expectText(player.locator("#combat .tracker-next"), "The game is paused");
  const refusal = { done: false, reason: expect.stringContaining("paused") };
  expect(await order(player, moveTo("Clubs", 30, 27))).toEqual(refusal);
  expect(await player.evaluate(() => game.system.api.undo())).toEqual(refusal);
  expect(await order(gm, { type: "closeStep" })).toEqual({ done: true });

  await gm.locator("[data-computer=seat][data-side=b][data-span=step]").click();
  await table.settle();
  await gm.waitForTimeout(1000);
  expect(await gm.evaluate(() => game.combat.flags["maztica-battlesystem"].computer)).toMatchObject(
    { b: { span: "step" } },
  );
  expect(await unitNamed(gm, "Macas")).toMatchObject({ x: 12, y: 6 });
  await screenshot(gm, "layout-paused");
  await untilDone(gm, () => button(gm, "Resume the game").click());
  await player.locator("#pause").waitFor({ state: "hidden" });
});
