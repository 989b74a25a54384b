import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { liveryOf } from "../../module/canvas/drawing/palette.ts";
import { OWN_WRITE } from "../../module/orders/own-write.ts";
import { idOf, order, PIXELS_PER_INCH, stageBattle, unitNamed } from "./support/battle.ts";
import * as clicks from "./support/clicks.ts";
import { accessibilityFaults, openTable, screenshot } from "./support/index.ts";
import { battlesInSharedTabs } from "./support/shared-tabs.ts";
import { button, expectNotice } from "./support/windows.ts";

const { dragUnit, expectText, orderBar, PATIENCE, selectUnit, tip, untilDone } = clicks;

const bows = { missile: "bow", missileAttack: "6", range: { short: 5, medium: 10, long: 15 } };
const line = (more: object = {}): object => ({ figures: 12, status: { frontage: 6 }, ...more });

async function placeOf(page: Page, name: string): Promise<number[]> {
  const { x, y, facing } = await unitNamed(page, name);
  return [x, y, facing].map((value) => Math.round(value * 2) / 2);
}

async function turnWithWheel(page: Page): Promise<void> {
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, 100);
  await page.keyboard.up("Control");
}

const battle = battlesInSharedTabs(3);

test("unit.footprint: out of battle, on a padded square grid, a turned unit is clicked by its ranks and keeps its facing", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const centre = await gm.evaluate(async (system) => {
    const actor = await Actor.create({ name: "Macas", type: "unit", system });
    const token = {
      name: "Macas",
      actorId: actor.id,
      x: 1500,
      y: 1100,
      width: 1,
      height: 1,
      rotation: 45,
    };
    const grid = { type: 1, size: 100, distance: 2, units: "in" };
    const scene = await Scene.create({
      name: "Plain",
      width: 2000,
      height: 1600,
      grid,
      tokens: [token],
    });
    await scene.activate();
    const { sceneX, sceneY } = scene.dimensions;
    return { x: (1550 - sceneX) / 50, y: (1150 - sceneY) / 50 };
  }, line());
  await gm.waitForFunction(() => canvas!.ready && canvas!.tokens!.placeables.length);
  await table.settle();
  const hits = async (x: number, y: number): Promise<boolean> => {
    await gm.evaluate(() => void canvas!.tokens!.releaseAll());
    await clicks.clickOn(gm, { x: centre.x + x, y: centre.y + y });
    return gm.evaluate(() => canvas!.tokens!.controlled.length === 1);
  };
  // It is 6" by 2" and faces south-west, so its ranks run from north-west to south-east.
  expect([await hits(1.9, 1.9), await hits(2.4, 2.4)]).toEqual([true, false]);
  expect([await hits(-0.5, 0.5), await hits(-0.9, 0.9)]).toEqual([true, false]);

  await dragUnit(gm, centre, { x: centre.x + 6, y: centre.y });
  const stored = () => gm.evaluate(() => canvas!.scene!.tokens.contents[0].toObject());
  await expect.poll(stored, PATIENCE).toMatchObject({ x: 1800, y: 1100, rotation: 45 });
  expect(await orderBar(gm).isVisible()).toBe(false);
});

test("move.allowance: drags, arrow keys and turns are free in deployment, and orders afterwards", async () => {
  const { table, gm, player } = await battle({
    units: [
      { name: "Macas", side: "a", x: 30, y: 30, system: line() },
      { name: "Guard", side: "a", x: 40, y: 30, system: line() },
      { name: "Foes", side: "b", x: 12, y: 12, system: line() },
    ],
    size: { width: 48, depth: 33 },
  });
  await untilDone(player, () => dragUnit(player, "Macas", { x: 12, y: 24 }));
  expect(await placeOf(player, "Macas")).toEqual([12, 24, 180]);
  await untilDone(player, () => turnWithWheel(player));
  expect(await placeOf(player, "Macas")).toEqual([12, 24, 195]);
  await untilDone(player, () => player.keyboard.press("Shift+ArrowUp"));

  await clicks.playUntil(gm, 1, "firstMove");
  await table.settle();
  await untilDone(player, () => player.keyboard.press("ArrowUp"));
  await expectText(orderBar(player), "11″ of 12″ left");
  await untilDone(player, () =>
    dragUnit(player, "Macas", { x: 12, y: 8 }, async () => {
      await expectText(tip(player), /Costs 9″, leaving 2″[^]*Macas → Foes\s+6 figures/);
      await screenshot(player, "drag");
    }),
  );
  expect(await placeOf(player, "Macas")).toEqual([12, 14, 180]);

  await turnWithWheel(player);
  await expectNotice(player, "must withdraw or flee");
  await dragUnit(gm, "Foes", { x: 12, y: 6 }, () =>
    expectText(tip(gm), "This step belongs to Nexal"),
  );
  await gm.locator(".mz-overrule [data-action=no]").click();
  await table.settle();
  expect([await placeOf(gm, "Macas"), await placeOf(gm, "Foes")]).toEqual([
    [12, 14, 180],
    [12, 12, 0],
  ]);
});

test("move.turning: a unit is drilled and shoots from the keyboard alone", async () => {
  const { player } = await battle({
    at: { step: "firstMove" },
    units: [
      { name: "Archers", side: "a", x: 20, y: 24, system: line({ line: bows }) },
      { name: "Near", side: "b", x: 16, y: 15, system: line() },
      { name: "Far", side: "b", x: 25, y: 12, system: line() },
    ],
  });
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await player.keyboard.press(key);
  };
  await selectUnit(player, "Archers");
  await press("k");
  await expectText(tip(player), /About face\s+Costs 4″/);
  expect(await accessibilityFaults(orderBar(player))).toEqual([]);
  await press("Escape", "n", "ArrowRight", "ArrowRight");
  await expectText(tip(player), /Frontage 8\s+Costs 2″/);
  await untilDone(player, () => press("Enter"));
  await expectText(orderBar(player), "10″ of 12″ left");
  await press("v", "ArrowLeft");
  await expectText(tip(player), "Wheel 5° left");
  await press("Escape");
  await tip(player).waitFor({ state: "hidden" });
  expect(await placeOf(player, "Archers")).toEqual([20, 24, 180]);

  await press("x");
  await expectText(tip(player), /Shoot: Near[^]*Medium range\s+×½/);
  await press("Tab");
  await expectText(tip(player), /Shoot: Far/);
  expect(await accessibilityFaults(tip(player))).toEqual([]);
  await untilDone(player, () => press("Enter"));
  await expectText(player.locator("#chat .mz-roll").first(), /Archers[^]*Far/);
});

test("a hero stands on a disc of its side's colour, and marks follow a charge into its fight", async () => {
  const { gm, player } = await battle({
    at: { step: "charge" },
    units: [
      { name: "Macas", side: "a", x: 20, y: 24, system: line() },
      { name: "Foes", side: "b", x: 20, y: 16, system: line() },
      { name: "Chief", side: "a", x: 40, y: 30, type: "hero" },
      { name: "Captain", side: "b", x: 40, y: 4, type: "hero" },
    ],
  });
  const drawn = () =>
    player.evaluate(() => {
      const { children } = canvas.interface.children.find((it) => it.zIndex === 150);
      const marks = children.find((it) => it.zIndex === 1.9).children;
      // The heroes stand furthest east.
      const heroes = children.filter((it) => it.place).sort((a, b) => b.x - a.x || b.y - a.y);
      const discs = heroes.slice(0, 2).map((view) => view.children[1].children.slice(0, 2));
      return {
        marks: marks.map((mark) => (mark.children[0].material ? "charge" : "contact")),
        discs: discs.map(([disc, tray]) => disc.width > tray.width && disc.tint),
      };
    });
  const marks = () => expect.poll(async () => (await drawn()).marks, PATIENCE);
  await order(gm, { type: "declareCharge", unit: idOf("Macas"), target: idOf("Foes") });
  await marks().toEqual(["charge"]);
  expect((await drawn()).discs).toEqual([liveryOf("a").main, liveryOf("b").main]);
  await clicks.playUntil(gm, 1, "secondMove");
  await marks().toEqual(["contact"]);

  // Only one of the two changes, each time.
  const placeFoes = (shift: number) =>
    gm.evaluate(
      async ([id, shift, options]) => {
        const token = canvas.scene.tokens.get(id);
        await token.update({ y: token._source.y + shift }, options);
      },
      [idOf("Foes"), shift * PIXELS_PER_INCH, OWN_WRITE] as const,
    );
  await placeFoes(-3);
  await marks().toEqual([]);
  await placeFoes(3);
  await marks().toEqual(["contact"]);
});

test("building.hits: a garrison goes in, is clicked through its roof, and comes out", async () => {
  const table = await openTable();
  const [gm, player] = [
    await table.join("gm"),
    await table.join("player", { lang: "cn", theme: "light" }),
  ];
  const house = { structure: "adobeHouse", hits: 22, base: { width: 3, depth: 3 } };
  await stageBattle(table, gm, {
    at: { step: "firstMove" },
    units: [
      { name: "Macas", side: "a", x: 20, y: 22.5, system: line() },
      { name: "Guard", side: "a", x: 10, y: 22, system: line() },
      { name: "House", side: null, x: 20, y: 20, type: "building", system: house },
      { name: "Foes", side: "b", x: 30, y: 5, system: line() },
    ],
  });
  await clicks.commandUnit(player, "Macas", "enter", { at: ["House"] });
  expect((await unitNamed(player, "Macas")).inside?.building).toBe(idOf("House"));
  await clicks.playUntil(gm, 2, "firstMove");
  await table.settle();
  await selectUnit(player, "Guard");
  await clicks.commandButton(player, "faceRight").hover();
  await expectText(tip(player), /向右转\s+消耗 2″/);
  await screenshot(player, "chinese");
  await selectUnit(player, "Macas");
  await untilDone(player, () => button(orderBar(player), "离开建筑物").click());
  expect((await unitNamed(player, "Macas")).inside).toBeNull();
});

test("selected units deploy together, and aiming ends with its unit or its scene", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const field = await stageBattle(table, gm, {
    units: [
      { name: "Left", side: "a", x: 10, y: 24, system: line() },
      { name: "Right", side: "a", x: 17, y: 24, system: line() },
      { name: "Foes", side: "b", x: 12, y: 12, system: line() },
    ],
    size: { width: 48, depth: 33 },
  });
  await selectUnit(gm, "Left");
  await gm.keyboard.down("Shift");
  await selectUnit(gm, "Right");
  await gm.keyboard.up("Shift");
  await dragUnit(gm, "Left", { x: 15, y: 24 });
  await expect.poll(() => placeOf(gm, "Left"), PATIENCE).toEqual([15, 24, 180]);
  expect(await placeOf(gm, "Right")).toEqual([22, 24, 180]);

  await clicks.startAiming(gm, "Foes", "move");
  await tip(gm).waitFor();
  await gm.evaluate(
    async (id) => void (await canvas!.scene!.tokens.get(id).delete({ noHook: true })),
    idOf("Foes"),
  );
  await tip(gm).waitFor({ state: "hidden" });
  await clicks.startAiming(gm, "Left", "wheel");
  await gm.evaluate(async () => void (await (await Scene.create({ name: "Elsewhere" })).view()));
  await orderBar(gm).waitFor({ state: "hidden" });
  await gm.evaluate(async (id) => void (await game.scenes.get(id).view()), field);
  await clicks.commandUnit(gm, "Left", "faceAbout");
  expect(await placeOf(gm, "Left")).toEqual([15, 24, 0]);
});
