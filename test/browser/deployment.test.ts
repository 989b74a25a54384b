import { expect, test } from "vitest";
import { battleState, idOf, order, stageBattle, unitNamed } from "./support/battle.ts";
import { clickOn, dragUnit, expectText, PATIENCE, tip, untilDone } from "./support/clicks.ts";
import { accessibilityFaults, openTable, screenshot } from "./support/index.ts";
import { button, expectNotice, field, openChat, openTracker } from "./support/windows.ts";

test("turn.deployment: zones are chosen at set-up and kept to, and a reserve is turned", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const places = { Macas: [8, 26], Levy: [24, 26], Foes: [16, 4] };
    const tokens = [];
    for (const [name, [x, y]] of Object.entries(places)) {
      const actor = await Actor.create({ name, type: "unit" });
      tokens.push((await actor.getTokenDocument({ x: x * 40, y: y * 40 })).toObject());
    }
    const shapes = [{ type: "polygon", points: [0, 640, 1440, 640, 1440, 1200, 0, 1200] }];
    const size = { width: 1440, height: 1200, padding: 0, tokenVision: false };
    const grid = { type: 0, size: 40, distance: 1, units: "in" };
    const regions = [{ name: "Camp", shapes }];
    await (await Scene.create({ name: "Field", ...size, grid, tokens, regions })).activate();
  });
  const player = await table.join("player");
  const tracker = await openTracker(gm);
  await button(tracker, "Set up a battle").click();
  const setUp = gm.locator("#maztica-set-up");
  await setUp.locator("fieldset.mz-side-a").getByLabel("Camp").check();
  await button(setUp.locator("fieldset.mz-side-b"), "New zone").click();
  await setUp.locator("fieldset.mz-side-b").getByLabel("Zone: Crimson").waitFor();
  await field(setUp, "Arrives in turn: Levy").fill("3");
  await screenshot(gm, "set-up-zones");
  expect(await accessibilityFaults(setUp)).toEqual([]);
  await button(setUp, "Start the battle").click();
  await setUp.waitFor({ state: "detached" });
  await table.settle();
  const named = async (name) => (await battleState(gm)).units.find((it) => it.name === name)!;
  const { units, battle } = await battleState(gm);
  expect(units.map(({ facing }) => facing)).toEqual([180, 180, 0]);
  expect(battle.zones).toMatchObject({ a: { length: 1 }, b: { length: 1 } });

  await dragUnit(player, "Macas", { x: 12, y: 15 }, async () => {
    await expectText(tip(player), "within its side’s deployment zone");
    await screenshot(player, "outside-zone");
  });
  // The camp reaches 4" further than the usual third of the table.
  await untilDone(player, () => dragUnit(player, "Macas", { x: 12, y: 18.5 }));
  expect((await named("Macas")).y).toBeCloseTo(18.5, 0);

  await order(gm, { type: "closeStep" });
  await table.settle();
  const levy = await named("Levy");
  await clickOn(player, levy);
  await untilDone(player, () => clickOn(player, { x: levy.x + 6, y: levy.y }));
  expect(await named("Levy")).toMatchObject({ facing: 270, presence: "reserve" });

  await button(tracker, "Set-up").click();
  await field(setUp, "Turn limit").fill("2");
  await button(setUp, "Save the changes").click();
  await expectNotice(gm, "due after the last turn");
});

test("a move stands once dice are rolled, and so does every order of a finished battle", async () => {
  const table = await openTable();
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const range = { short: 5, medium: 10, long: 15 };
  const line = { missile: "bow", missileAttack: "4", range };
  await stageBattle(table, gm, {
    units: [
      { name: "Screen", side: "a", x: 20, y: 22 },
      { name: "Bows", side: "a", x: 20, y: 27, system: { line } },
      { name: "Levy", side: "a", x: 40, y: 27 },
      { name: "Foes", side: "b", x: 20, y: 13 },
    ],
    at: { step: "firstMove" },
  });
  await openChat(player);
  await openChat(gm);
  const undos = (page) => expect.poll(() => page.locator("#chat [data-undo]").count(), PATIENCE);
  const undo = (page) => page.evaluate(() => game.system.api.undo());
  const move = (name, x, y) => order(player, { type: "move", unit: idOf(name), to: { x, y } });
  expect(await order(player, { type: "face", unit: idOf("Screen"), turn: "right" })).toEqual({
    done: true,
  });
  expect(await move("Screen", 28, 22)).toEqual({ done: true });
  await undos(player).toBe(2);
  await player.locator("#chat [data-undo]").first().click();
  await expectNotice(player, "First undo: Advance (Screen)");

  const shot = await order(player, { type: "shoot", unit: idOf("Bows"), target: idOf("Foes") });
  expect(shot).toEqual({ done: true });
  await undos(player).toBe(0);
  await move("Levy", 40, 25);
  await undos(player).toBe(1);
  const cards = await player.locator("#chat .mz-card").allInnerTexts();
  expect(cards.slice(-3)).toEqual(
    ["Screen advanced", "Shoot", "Levy advanced"].map((it) => expect.stringContaining(it)),
  );
  expect(await undo(player)).toEqual({ done: true });
  expect(await undo(gm)).toEqual({ done: true });
  await undos(player).toBe(2);
  await order(gm, { type: "forceCheck", unit: idOf("Foes"), modifier: 20 });
  expect(await undo(player)).toMatchObject({ reason: expect.stringContaining("Dice have been") });
  expect((await unitNamed(gm, "Screen")).x).toBeCloseTo(28);

  await order(gm, { type: "applyHits", unit: idOf("Levy"), hits: 3, saves: false, magic: false });
  await order(gm, { type: "judge" });
  await expectText(gm.locator("#chat .mz-result"), /Victory to Kultaka[^]*routed\s+4.2%\s+0.0%/);
  await screenshot(gm, "harm");
  await undos(gm).toBe(0);
  const reopen = gm.locator("#combat [data-action=undoOrder]");
  await expect.poll(() => reopen.count(), PATIENCE).toBe(1);
  await gm.evaluate(() => game.system.api.endBattle());
  await expect.poll(() => reopen.count(), PATIENCE).toBe(0);
});
