import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  battleState,
  idOf,
  PIXELS_PER_INCH,
  stageBattle,
  unitNamed,
  type UnitPlan,
} from "./support/battle.ts";
import * as clicks from "./support/clicks.ts";
import { openTable, screenshot, scriptDice, seedDice } from "./support/index.ts";
import { holdPaint, whilePainted } from "./support/paint.ts";
import { battlesInSharedTabs } from "./support/shared-tabs.ts";
import {
  button,
  closeWindow,
  confirm,
  openChat,
  openSheet,
  openTracker,
} from "./support/windows.ts";

const { clickOn, commandUnit, dragUnit, playUntil, pointAt, startAiming, tip, untilDone } = clicks;

function troops(
  name: string,
  side: "a" | "b",
  x: number,
  y: number,
  system: object = {},
): UnitPlan {
  return { name, side, x, y, system: { figures: 10, status: { frontage: 5 }, ...system } };
}

function caster(
  x: number,
  y: number,
  spell: NonNullable<UnitPlan["spells"]>[number],
  system: object = {},
): UnitPlan {
  return {
    name: "Caster",
    side: "a",
    x,
    y,
    type: "hero",
    system: { hits: 4, ...system },
    spells: [spell],
  };
}

const battle = battlesInSharedTabs(4);

const checks = (page: Page) => page.locator("#chat .mz-morale");

test("morale.cumulative: a cone of cold that kills five gives three triggers and one check at -2", async () => {
  const cone = {
    name: "Cone of cold",
    shape: "cone",
    size: 6,
    width: 3,
    range: 0,
    attack: "8",
  } as const;
  const { gm, player } = await battle({
    at: { step: "magic" },
    units: [
      caster(20, 20, cone, { maztican: false, calling: "wizard" }),
      troops("Guard", "a", 5, 30),
      troops("Foes", "b", 20.15, 14.2, {
        figures: 24,
        status: { frontage: 12 },
        line: { armor: 10, morale: 12 },
      }),
    ],
  });
  await clicks.selectUnit(player, "Caster");
  await startAiming(player, "Caster", "cast");
  await pointAt(player, { x: 20, y: 12 });
  await clicks.expectText(tip(player), "Foes: 5 affected");
  await screenshot(player, "cone");
  await scriptDice(gm, { d8: [4, 4, 4, 4, 4] }, { d10: [2, 2, 2, 2, 2] }, { d10: [4, 5] });
  await untilDone(player, () => clickOn(player, { x: 20, y: 12 }));
  await playUntil(gm, 1, "melee");

  expect(await unitNamed(player, "Foes")).toMatchObject({ lost: 5, morale: "good" });
  await openChat(player);
  await checks(player).waitFor();
  expect(await checks(player).count()).toBe(1);
  expect(await checks(player).locator(".mz-triggers li").allInnerTexts()).toHaveLength(3);
  expect(await checks(player).innerText()).toMatch(/ML 12[^]*−2[^]*= 9 against 10/);
});

test("swamp.growth: a 4-Hit plumaweaver's swamp is 4, 5, 6, 7 and 7 inches; swamp.casting: a move loses the next", async () => {
  const spell = {
    name: "Water summoning",
    effect: "swamp",
    size: 4,
    perHit: 1,
    range: 6,
    delay: 1,
    uses: 2,
  } as const;
  const { table, gm, player } = await battle({
    at: { step: "magic" },
    units: [caster(20, 24, spell), troops("Guard", "a", 5, 33), troops("Foes", "b", 42, 3)],
  });
  const radii = async (): Promise<number[]> =>
    (await battleState(player)).areas.map(({ shapes: [shape] }) =>
      shape.type === "circle" ? shape.radius : NaN,
    );
  await commandUnit(player, "Caster", "cast", { at: [{ x: 20, y: 18.5 }] });
  await clicks.expectText(clicks.orderBar(player), "Water summoning in turn 2");
  expect(await radii()).toEqual([]);
  for (const [turn, radius] of [
    [2, 4],
    [3, 5],
    [4, 6],
    [5, 7],
    [6, 7],
  ]) {
    await playUntil(gm, turn, "magic");
    await expect.poll(radii, clicks.PATIENCE).toEqual([radius]);
    if (turn === 3) await screenshot(player, "swamp");
  }
  await table.reload(player);
  expect(await radii()).toEqual([7]);

  await commandUnit(player, "Caster", "cast", { at: [{ x: 20, y: 29 }] });
  await playUntil(gm, 7, "firstMove");
  await table.settle();
  const step = () =>
    dragUnit(player, "Caster", { x: 23, y: 24 }, () =>
      clicks.expectText(tip(player), "This move loses Water summoning"),
    );
  await step();
  await screenshot(player, "lose-spell");
  await button(player, "Stay").click();
  expect((await unitNamed(player, "Caster")).pending).not.toBeNull();
  await step();
  await untilDone(player, () => button(player, "Move anyway").click());
  expect((await unitNamed(player, "Caster")).pending).toBeNull();
  await playUntil(gm, 7, "melee");
  await table.settle();
  expect(await radii()).toEqual([7]);
});

test("swamp.casting: a spell that is taken off the sheet is in preparation no more", async () => {
  const spell = { name: "Water summoning", effect: "swamp", range: 6, delay: 1 } as const;
  const units = [caster(20, 24, spell), troops("Guard", "a", 5, 33), troops("Foes", "b", 42, 3)];
  const { gm } = await battle({ at: { step: "magic" }, units });
  await commandUnit(gm, "Caster", "cast", { at: [{ x: 20, y: 18.5 }] });
  expect((await unitNamed(gm, "Caster")).pending).not.toBeNull();
  const sheet = await openSheet(gm, "Caster");
  await sheet.locator("[data-action=removeItem]").click();
  await confirm(gm);
  await closeWindow(sheet);
  await playUntil(gm, 2, "firstMove");
  expect((await unitNamed(gm, "Caster")).pending).toBeNull();
});

test("pestilence.entry: one unit fails at the edge; pestilence.hits: another crosses and is struck", async () => {
  const spell = {
    name: "Pestilence",
    effect: "pestilence",
    shape: "square",
    size: 5,
    perHit: 1,
    range: 12,
  } as const;
  const { table, gm, player } = await battle({
    at: { step: "magic" },
    units: [
      caster(6, 16, spell, { hits: 3 }),
      troops("Timid", "a", 13, 21),
      troops("Bold", "a", 21, 21, { line: { morale: 18 } }),
      troops("Foes", "b", 42, 3),
    ],
  });
  await startAiming(player, "Caster", "cast");
  await clickOn(player, { x: 12, y: 16 });
  await clickOn(player, { x: 12, y: 11 });
  await player.keyboard.press("Backspace");
  await clickOn(player, { x: 17.5, y: 16.5 });
  await pointAt(player, { x: 22, y: 15.5 });
  await clicks.expectText(tip(player), "square 3 of 3");
  await screenshot(player, "pestilence-laying");
  await untilDone(player, () => clickOn(player, { x: 22, y: 15.5 }));
  const [area] = (await battleState(player)).areas;
  expect(area.shapes).toHaveLength(3);

  await playUntil(gm, 2, "firstMove");
  await table.settle();
  await startAiming(player, "Timid", "move");
  await pointAt(player, { x: 13, y: 11 });
  await clicks.expectText(tip(player), "to enter the pestilence");
  await clicks.expectText(tip(player), "would strike 10 figures: 2 hits");
  await screenshot(player, "pestilence-tip");
  await player.keyboard.press("Escape");
  await scriptDice(gm, { d10: [9, 9] }, { d10: [2, 2] });
  await untilDone(player, () => dragUnit(player, "Timid", { x: 13, y: 11 }));
  const timid = await unitNamed(player, "Timid");
  // The squares' southern edge is at 18.5", and the unit is 2" deep.
  expect(timid.y).toBeCloseTo(19.5, 0);
  expect(timid).toMatchObject({ lost: 0, morale: "good" });
  await untilDone(player, () => dragUnit(player, "Bold", { x: 21, y: 11 }));
  const bold = await unitNamed(player, "Bold");
  expect(bold.y).toBeCloseTo(11, 0);
  expect(bold.lost).toBe(2);
  await clicks.expectText(player.locator("#chat"), "Bold: lost 2 in the pestilence");
  await screenshot(player, "pestilence");
});

test("ambush.conceal: the other side sees nothing of an ambush until it is sprung", async () => {
  const spell = {
    name: "Ambush",
    effect: "ambush",
    size: 0,
    perHit: 1,
    range: 3,
    uses: 2,
  } as const;
  const archers = { missile: "bow", missileAttack: "6", range: { short: 5, medium: 10, long: 15 } };
  const table = await openTable();
  const gm = await table.join("gm");
  const player = await table.join("player", { paints: true });
  const enemy = await table.join("player2", { paints: true });
  for (const page of [player, enemy]) await holdPaint(page);
  await stageBattle(table, gm, {
    units: [
      caster(20, 22, spell),
      troops("Lurkers", "a", 23, 20, { figures: 4, status: { frontage: 2 } }),
      troops("Guard", "a", 15, 23),
      troops("Foes", "b", 23, 12, { line: archers }),
    ],
  });
  await seedDice(gm, 4);
  await table.settle();
  // No two patches of painted ground are alike, so the paint is taken off.
  for (const page of [player, enemy]) {
    await page.evaluate(() => {
      canvas.primary.children.find(({ sortLayer }) => sortLayer === 100).visible = false;
    });
  }
  /** Whether that tab shows the hiding place just as it shows bare ground. */
  const looksBare = async (page: Page): Promise<boolean> => {
    const patch = async (inches: number): Promise<Buffer> => {
      const place = { x: inches * PIXELS_PER_INCH, y: 19.2 * PIXELS_PER_INCH };
      const { x, y } = await page.evaluate((at) => canvas!.clientCoordinatesFromCanvas(at), place);
      return page.screenshot({
        clip: { x: Math.round(x), y: Math.round(y), width: 20, height: 20 },
      });
    };
    return whilePainted(page, async () => (await patch(22.2)).equals(await patch(32)));
  };
  await expect.poll(() => looksBare(enemy), clicks.PATIENCE).toBe(false);

  await commandUnit(player, "Caster", "cast", { at: ["Lurkers"] });
  await playUntil(gm, 1, "missile");
  await table.settle();
  await expect.poll(() => looksBare(enemy), clicks.PATIENCE).toBe(true);
  expect(await looksBare(player)).toBe(false);
  await startAiming(enemy, "Foes", "shoot");
  await pointAt(enemy, { x: 23, y: 20 });
  await clicks.expectText(tip(enemy), "Point at a ringed unit");
  expect(await enemy.locator("body").innerText()).not.toMatch(/Lurkers|ambush/i);
  await screenshot(enemy, "ambush-enemy");

  await clickOn(player, { x: 23, y: 20 });
  await pointAt(player, { x: 28, y: 20 });
  await screenshot(player, "ambush-own");
  await enemy.emulateMedia({ reducedMotion: "no-preference" });
  await enemy.evaluate(() => {
    const air = canvas.interface.children.find(({ zIndex }) => zIndex === 250);
    air.once("childAdded", () => (window.sawEffect = true));
  });
  await untilDone(player, () => clickOn(player, { x: 28, y: 20 }));
  await table.settle();
  await expect.poll(() => enemy.evaluate("window.sawEffect"), clicks.PATIENCE).toBe(true);
  expect(await unitNamed(enemy, "Lurkers")).toMatchObject({
    id: idOf("Lurkers"),
    presence: "present",
    facing: 270,
  });
  await pointAt(enemy, "Lurkers");
  await clicks.expectText(tip(enemy), "Shoot: Lurkers");
  await clicks.expectText(enemy.locator("#chat"), "Lurkers sprang from ambush");
});

test("ambush.conceal: a slow spell that closes the magic step shows the enemy no card or label", async () => {
  const spell = { name: "Lurk", effect: "ambush", size: 0, perHit: 1, range: 3, delay: 1 } as const;
  const table = await openTable();
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await stageBattle(table, gm, {
    at: { step: "magic" },
    units: [caster(20, 22, spell), troops("Guard", "a", 15, 22), troops("Foes", "b", 23, 6)],
  });
  const enemy = await table.join("player2");
  for (const page of [player, enemy]) {
    await page.evaluate(() => {
      window.painted = "";
      for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
        const { fillText } = prototype;
        prototype.fillText = function (text, ...place) {
          window.painted += text;
          fillText.call(this, text, ...place);
        };
      }
    });
  }
  const labels = (page: Page): Promise<string> => page.evaluate(() => window.painted);
  await commandUnit(player, "Caster", "cast", { at: ["Guard", { x: 23, y: 22 }] });
  await table.settle();
  expect((await battleState(enemy)).battle.turn).toBe(2);
  await expect.poll(() => labels(player), clicks.PATIENCE).toContain("Lurk");
  expect(await labels(enemy)).not.toContain("Lurk");
  expect(await player.locator("#chat").textContent()).toMatch(/\bCast\b/);
  expect(await enemy.locator("#chat").textContent()).not.toMatch(/\bCast\b|Lurk/);
  expect(await unitNamed(enemy, "Caster")).toMatchObject({ pending: null, spellsUsed: [] });
  await screenshot(enemy, "ambush-slow-enemy");
});

test("ambush.conceal: part of a unit is detached, and hides where its player points", async () => {
  const spell = { name: "Ambush", effect: "ambush", size: 0, perHit: 1, range: 3 } as const;
  const { player } = await battle({
    units: [caster(20, 22, spell), troops("Guard", "a", 15, 22), troops("Foes", "b", 23, 6)],
  });
  await commandUnit(player, "Caster", "cast", { at: ["Guard", { x: 23, y: 22 }] });
  const guards = (await battleState(player)).units.filter(({ name }) => name === "Guard");
  expect(
    guards.map(({ presence, profile, x }) => [presence, profile.figures, Math.round(x)]).sort(),
  ).toEqual([
    ["ambush", 4, 23],
    ["present", 6, 15],
  ]);

  await clicks.choiceButton(player, "Spring ambush: Guard").click();
  await clicks.expectText(clicks.orderBar(player), "Point the way to face");
  await (
    await openTracker(player)
  )
    .locator(`[data-unit="${idOf("Caster")}"] .tracker-unit`)
    .click();
  await clicks.expectText(clicks.orderBar(player).locator("header strong"), "Caster");
});

test("shock.gunpowder: under three volleys a unit fails, passes, and then no longer checks", async () => {
  const line = {
    missile: "arquebus",
    missileAttack: "8",
    range: { short: 5, medium: 10, long: 20 },
  };
  const { table, gm, player } = await battle({
    at: { step: "missile" },
    firstShock: true,
    units: [
      troops("Gunners", "a", 20, 24, {
        figures: 3,
        status: { frontage: 3 },
        maztican: false,
        line,
      }),
      troops("Macas", "b", 20, 11.5),
    ],
  });
  const volley = async (turn: number, check: number[]): Promise<void> => {
    await playUntil(gm, turn, "missile");
    await table.settle();
    // At long range three figures roll one die; a 2 neither hits nor bursts.
    await scriptDice(gm, { d8: [2] }, { d10: check });
    await commandUnit(player, "Gunners", "shoot", { at: ["Macas"] });
    await playUntil(gm, turn + 1, "charge");
    await table.settle();
  };
  await openChat(player);
  const outcomes = () => checks(player).locator(".mz-outcome").allInnerTexts();

  await volley(1, [6, 6]);
  await expect.poll(outcomes, clicks.PATIENCE).toEqual(["Failed by 1"]);
  expect(await unitNamed(player, "Macas")).toMatchObject({ y: 7.5, faced: [] });
  await volley(2, [3, 3]);
  await expect.poll(outcomes, clicks.PATIENCE).toEqual(["Failed by 1", "Passed"]);
  expect((await unitNamed(player, "Macas")).faced).toEqual(["gunpowder"]);
  await volley(3, []);
  await expect
    .poll(() => player.locator("#chat .mz-roll", { hasText: "1d8" }).count(), clicks.PATIENCE)
    .toBe(3);
  expect(await outcomes()).toHaveLength(2);
});

test("missileflight.effect: enchanted figures are marked, and shoot beyond the others' reach", async () => {
  const spell = {
    name: "Arrowflight",
    effect: "missileflight",
    size: 0,
    perHit: 1,
    range: 3,
    duration: 2,
  } as const;
  const line = { missile: "bow", missileAttack: "6", range: { short: 3, medium: 6, long: 9 } };
  const { gm, player } = await battle({
    at: { step: "magic" },
    units: [
      caster(20, 27, spell),
      troops("Archers", "a", 20, 24, { line }),
      troops("Foes", "b", 20, 11),
    ],
  });
  await commandUnit(player, "Caster", "cast", { at: ["Archers"] });
  await playUntil(gm, 1, "missile");
  await clicks.selectUnit(player, "Archers");
  await clicks.expectText(clicks.orderBar(player), "4 enchanted");
  await pointAt(player, "Foes");
  await clicks.expectText(tip(player), /4 figures\s+2 × d8\s+Medium range/);
  await screenshot(player, "missileflight");
});
