import type { Locator, Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import {
  accessibilityFaults,
  openTable,
  scriptDice,
  type PracticeTable,
  USERS,
} from "./support/index.ts";
import {
  button,
  closeWindow,
  confirm,
  expectNotice,
  field,
  openSheet,
  openTracker,
} from "./support/windows.ts";

// The tests of this file are the stages of one battle.
let table: PracticeTable;
let gm: Page;
let player: Page;
let master: Locator;
let tracker: Locator;

function state() {
  return gm.evaluate(() => game.system.api.battleState());
}

async function unit(name: string) {
  return (await state()).units.find((each) => each.name === name);
}

function row(root: Locator, name: string): Locator {
  return root.locator("[data-unit]", { hasText: name });
}

async function press(root: Locator | Page, name: string): Promise<void> {
  await button(root, name).click();
  await table.settle();
}

beforeAll(async () => {
  table = await openTable({ shared: true });
  gm = await table.join("gm");
  await gm.evaluate(async () => {
    const foreign = { maztican: false, figures: 12 };
    const places = [
      ["Jaguars", "knight", { status: { wounds: 2 } }, 6, 34],
      ["Novices", "knight", { hits: 3 }, 16, 34],
      ["Spearmen", "unit", { figures: 12 }, 26, 34],
      ["Swordsmen", "unit", foreign, 16, 2],
      ["Latecomers", "unit", foreign, 28, 2],
      ["Hut", "building", {}, 2, 18],
    ];
    const tokens = [];
    for (const [name, type, system, x, y] of places) {
      const actor = await Actor.create({ name, type, system });
      const place = { x: x * 20, y: y * 20, rotation: y > 20 ? 180 : 0 };
      tokens.push((await actor.getTokenDocument(place)).toObject());
    }
    const grid = { type: 0, size: 20, distance: 1 };
    const size = { width: 800, height: 800, padding: 0, grid };
    await (await Scene.create({ name: "Field", ...size, tokens })).activate();
  });
  player = await table.join("player");
  [master, tracker] = [await openTracker(gm), await openTracker(player)];
});

test("the set-up window guesses the sides, refuses what is unsound, and starts a battle", async () => {
  expect(await button(tracker, "Set up a battle").count()).toBe(0);
  await button(master, "Set up a battle").click();
  const setUp = gm.locator("#maztica-set-up");
  const [first, second] = ["a", "b"].map((side) => setUp.locator(`fieldset.mz-side-${side}`));
  await field(first, "Name").fill("Nexal");
  await field(second, "Name").fill("<i>Legion</i>");
  await field(setUp, "Arrives in turn: Latecomers").fill("9");
  await field(setUp, "Turn limit").fill("6");
  await press(setUp, "Add a Region");
  await press(setUp, "Start the battle");
  await expectNotice(gm, "must arrive by the last turn");
  await field(setUp, "Arrives in turn: Latecomers").fill("3");
  expect(await accessibilityFaults(setUp)).toEqual([]);
  const seen = () => canvas.tokens.placeables.filter(({ visible }) => visible).length;
  expect(await player.evaluate(seen)).toBe(0);
  // The players are on another scene, from which the battle fetches them.
  await gm.evaluate(async () => void (await (await Scene.create({ name: "Tavern" })).activate()));
  await table.settle();
  await gm.evaluate(async () => void (await game.scenes.getName("Field").view()));
  await press(setUp, "Start the battle");
  await setUp.waitFor({ state: "detached" });
  await expect.poll(() => player.evaluate(seen), { timeout: 30_000 }).toBe(5);

  const { battle, units, ground } = await state();
  expect(battle).toMatchObject({
    sides: { a: { name: "Nexal", home: "south" }, b: { name: "<i>Legion</i>", home: "north" } },
    turnLimit: 6,
    firstShock: true,
    groundToHold: [ground[0].id],
  });
  expect(units.map(({ side }) => side)).toEqual(["a", "a", "a", "b", "b", null]);
  expect(await tracker.locator("[data-side=a] header").textContent()).toContain(USERS.player.name);
});

test("ambush.conceal: the other side's reserves and ambushers are in no row or total", async () => {
  const enemy = tracker.locator("section[data-side=b]");
  expect(await enemy.locator(".tracker-name").allTextContents()).toEqual(["Swordsmen"]);
  expect(await enemy.locator(".tracker-total").textContent()).toBe("12/12");
  expect(await master.locator("[data-side=b] .tracker-total").textContent()).toBe("24/24");
  expect(await row(master, "Latecomers").textContent()).toContain("Arrives in turn 3");

  const setPresence = async (presence: string): Promise<void> => {
    await gm.evaluate(async (presence) => {
      const { combatant } = game.scenes.current.tokens.getName("Swordsmen");
      await combatant.update({ "system.presence": presence });
    }, presence);
    await table.settle();
  };
  await setPresence("ambush");
  expect(await tracker.innerHTML()).not.toContain("Swordsmen");
  expect(await enemy.locator(".tracker-total").textContent()).toBe("0/0");
  await setPresence("present");
});

test("turn.initiative: each user has the next button, and the winner chooses", async () => {
  await scriptDice(gm, { d10: [1, 9] });
  await press(tracker, "Finish deploying");
  expect(await tracker.locator(".tracker-acting").textContent()).toMatch(/Waiting for\s+<i>Legion/);
  expect(await tracker.locator(".mz-primary").count()).toBe(0);
  await press(master, "Finish deploying: <i>Legion</i>");
  expect(await tracker.locator("[aria-current=step]").textContent()).toContain("Initiative");
  await press(tracker, "First to move: Nexal");
  expect((await state()).battle).toMatchObject({ turn: 1, step: "firstMove", first: "a" });

  expect(await row(tracker, "Spearmen").textContent()).toContain("May move");
  await row(tracker, "Spearmen").click();
  const selected = () => canvas.tokens.controlled.map(({ document }) => document.name);
  expect(await player.evaluate(selected)).toEqual(["Spearmen"]);
  expect(await accessibilityFaults(tracker)).toEqual([]);
  expect(await accessibilityFaults(master)).toEqual([]);
});

test("knight.forms: a 4-Hit Jaguar Knight changes and keeps its wounds; 3 Hits are refused", async () => {
  const novices = await openSheet(player, "Novices");
  await button(novices, "Change form").click({ force: true });
  await expectNotice(player, "need 4 Hits");
  expect((await unit("Novices")).form).toBe("human");
  await closeWindow(novices);

  // The picture on the canvas that all six figures share.
  const drawn = () =>
    player.evaluate(() => {
      const meshes = (node) => (node.material ? [node] : (node.children ?? []).flatMap(meshes));
      const token = canvas.tokens.get(canvas.scene.tokens.getName("Jaguars").id);
      const { x } = canvas.stage.toGlobal(token.center);
      return meshes(canvas.interface)
        .filter(({ parent }) => Math.abs(parent.getGlobalPosition().x - x) < 5)
        .find(({ geometry }) => geometry.indexBuffer.data.length === 6 * 6)?.texture.baseTexture
        .uid;
    });
  const human = await drawn();
  expect(human).toBeDefined();
  const sheet = await openSheet(player, "Jaguars");
  const presentDice = () => field(sheet.locator(".is-present"), "Attack Dice").inputValue();
  expect(await field(sheet, "Wounds").isDisabled()).toBe(true);
  expect(await presentDice()).toBe("8");
  await press(sheet, "Change form");
  expect(await unit("Jaguars")).toMatchObject({ form: "animal", wounds: 2, lost: 0 });
  expect(await presentDice()).toBe("10");
  await expect.poll(drawn).not.toBe(human);

  await scriptDice(gm, { d10: [1, 9] });
  await press(tracker, "Pass the rest of the turn");
  await press(master, "Close step");
  await press(tracker, "First to move: Nexal");
  await press(sheet, "Change form");
  expect(await unit("Jaguars")).toMatchObject({ form: "human", wounds: 2, lost: 0 });
  expect(await presentDice()).toBe("8");
  await expect.poll(drawn).toBe(human);
  await closeWindow(sheet);
});

test("the GM's hand applies hits, Awe, a check and a timed modifier", async () => {
  expect(await tracker.locator("[data-action=openHand]").count()).toBe(0);
  await press(master, "GM's hand: Spearmen");
  const hand = gm.locator("#maztica-hand");
  await field(hand, "Hits").fill("2");
  await press(hand, "Apply hits");
  await press(hand, "Awe");
  expect(await row(tracker, "Spearmen").textContent()).toContain("10/12");
  const triggers = row(tracker, "Spearmen").locator(".tracker-trigger");
  expect(await triggers.allTextContents()).toEqual(["First casualty", "Awe"]);

  await field(hand, "Name").fill("Blessing");
  await field(hand, "Value").fill("0.5");
  await press(hand, "Add");
  await expectNotice(gm, "whole number");
  await field(hand, "Value").fill("3");
  await field(hand, "Turns").fill("2");
  await press(hand, "Add");
  expect((await unit("Spearmen")).adjustments).toEqual([
    { name: "Blessing", stat: "dice", value: 3, turns: 2 },
  ]);

  await scriptDice(gm, { d10: [1, 1] });
  await press(hand, "Force a check");
  expect(await triggers.count()).toBe(0);
  expect(await accessibilityFaults(hand)).toEqual([]);
  await closeWindow(hand);
});

test("a token set down in mid-battle can be added to a side", async () => {
  await gm.evaluate(async () => {
    const token = await game.actors.getName("Swordsmen").getTokenDocument({ x: 40, y: 40 });
    await canvas.scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), name: "Allies" }]);
  });
  await button(master, "Add new tokens (1)").click();
  const setUp = gm.locator("#maztica-set-up");
  await field(setUp, "Side: Allies").selectOption("b");
  await press(setUp, "Add to the battle");
  expect((await unit("Allies")).side).toBe("b");
});

test("a friend who arrives late takes over a side, and the turn limit is changed", async () => {
  const setUp = gm.locator("#maztica-set-up");
  const owns = (): Promise<boolean> =>
    player.evaluate(() => canvas.scene.tokens.getName("Spearmen").actor.isOwner);
  const seat = async (isSeated: boolean): Promise<void> => {
    await button(master, "Set-up").click();
    await setUp.locator(`[name="a.players.${USERS.player._id}"]`).setChecked(isSeated);
    await field(setUp, "Turn limit").fill("9");
    await button(setUp, "Save the changes").click();
    await setUp.waitFor({ state: "detached" });
    await table.settle();
  };
  await seat(false);
  expect(await owns()).toBe(false);
  expect(await button(tracker, "Concede").count()).toBe(0);
  await seat(true);
  expect(await owns()).toBe(true);
  expect(await tracker.locator(".mz-banner").textContent()).toContain("of 9");
});

test("turn.victory: a player concedes, and the GM ends the battle", async () => {
  await button(tracker, "Concede").click();
  await confirm(player);
  await table.settle();
  expect(await tracker.locator("h2").textContent()).toBe("Victory: <i>Legion</i>");
  await press(master, "End battle");
  await tracker.getByText("No battle", { exact: true }).waitFor();
});
