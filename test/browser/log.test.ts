import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { replay } from "../../module/rules/log/replay.ts";
import { battleState, idOf, order, stageBattle, unitNamed } from "./support/battle.ts";
import { untilDone } from "./support/clicks.ts";
import { openTable, screenshot, seedDice } from "./support/index.ts";
import { moveTo, SKIRMISH, wound } from "./support/skirmish.ts";
import type { PracticeTable } from "./support/table.ts";
import { expectNotice, openTracker } from "./support/windows.ts";

const DONE = { done: true };
const refused = (words) => ({ done: false, reason: expect.stringContaining(words) });

let table: PracticeTable;
let gm: Page;
let player: Page;

const undo = (page) => page.evaluate(() => game.system.api.undo());
const logOf = (page) => page.evaluate(() => game.system.api.battleLog());
const asFile = (value) => JSON.parse(JSON.stringify(value));
const replayed = async (page) => asFile(replay(asFile(await logOf(page))).state());
const clearChat = () =>
  gm.evaluate(async () => {
    await ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id));
  });

beforeAll(async () => {
  table = await openTable({ shared: true });
  gm = await table.join("gm");
  player = await table.join("player");
  await seedDice(gm, 5);
});

test("clearing chat loses neither Undo, nor the dice's lock, nor the tracker's result", async () => {
  await stageBattle(table, gm, { units: SKIRMISH, at: { step: "firstMove" } });
  expect(await order(player, moveTo("Spears", 12, 25))).toEqual(DONE);
  expect(await order(gm, { ...wound("Macas", 6), saves: true })).toEqual(DONE);
  await clearChat();
  await table.settle();
  expect(await undo(player)).toEqual(refused("ice"));

  const result = (await openTracker(gm)).locator(".tracker-brief.is-result", { hasText: "Macas" });
  await result.waitFor();
  await screenshot(gm, "log-after-clearing-chat");
  await untilDone(gm, () => result.locator("[data-action=undoOrder]").click());
  expect((await unitNamed(gm, "Macas")).lost).toBe(0);
  expect(await undo(player)).toEqual(DONE);
  expect((await unitNamed(gm, "Spears")).y).toBeCloseTo(28);
});

test("an order whose card a module vetoes can be undone", async () => {
  await stageBattle(table, gm, { units: SKIRMISH, scene: "Marsh" });
  const cards = table.dump().ChatMessage.length;
  await gm.evaluate(() => Hooks.once("preCreateChatMessage", () => false));
  expect(await order(gm, wound("Macas", 2))).toEqual(DONE);
  expect(table.dump().ChatMessage).toHaveLength(cards);
  expect(await undo(gm)).toEqual(DONE);
  expect((await unitNamed(gm, "Macas")).lost).toBe(0);
});

test("a battle with an ambush, hand edits and Undo replays, and its log outlives it", async () => {
  const spells = [{ name: "Ambush", effect: "ambush" as const }];
  const mage = { name: "Mage", side: "b", type: "hero", x: 20, y: 6, spells } as const;
  const units = [...SKIRMISH, mage];
  await stageBattle(table, gm, { units, scene: "Ford", at: { step: "magic" } });
  const cast = { type: "cast", unit: idOf("Mage"), spell: idOf("Ambush"), target: idOf("Macas") };
  const hiding = { ...cast, points: [{ x: 21, y: 10 }] };
  expect(await order(gm, hiding, { overrule: true })).toEqual(DONE);
  await table.settle();
  expect(await (await openTracker(player)).locator(".tracker-latest").textContent()).not.toMatch(
    /Ambush|Macas/,
  );
  await expect(logOf(player)).rejects.toThrow("secrets");

  await gm.evaluate(async () => {
    await game.scenes.active.tokens.getName("Levy").actor.update({ "system.status.lost": 3 });
  });
  await table.settle();
  expect(await order(gm, { ...wound("Levy", 5), saves: true })).toEqual(DONE);
  expect(await order(gm, { ...wound("Clubs", 7), saves: true })).toEqual(DONE);
  expect(await undo(gm)).toEqual(DONE);
  for (let step = 0; step < 4; step++) await order(gm, { type: "closeStep" });
  const end = asFile(await battleState(gm));
  expect(await replayed(gm)).toEqual(end);
  const { entries } = await logOf(gm);
  expect(entries[0].ids).toEqual([end.units.at(-1).id]);
  const snapshots = entries.flatMap(({ snapshot }) => snapshot?.units ?? []);
  expect(snapshots).toContainEqual(expect.objectContaining({ id: idOf("Levy"), lost: 3 }));
  expect(snapshots).toContainEqual(expect.objectContaining({ id: idOf("Clubs"), lost: 0 }));
  expect(entries.at(-1).order).toBeDefined();

  await gm.evaluate(async () => {
    await game.journal.getName("Battle log: Ford").pages.contents[0].delete();
  });
  await expectNotice(gm, "needs all its pages");
  expect(await gm.evaluate(() => game.system.api.endBattle())).toEqual(DONE);
  await table.settle();
  expect(await replayed(player)).toEqual(end);
});

test("a long log grows by pages, an order sends only its own record, and a deleted log begins again", async () => {
  await stageBattle(table, gm, { units: SKIRMISH, scene: "Plain" });
  const pages = () => gm.evaluate(() => game.journal.getName("Battle log: Plain").pages.size);
  let y = 28;
  const deploy = () =>
    order(gm, { type: "deploy", unit: idOf("Spears"), x: 12, y: (y += 0.01), facing: 180 });
  while ((await pages()) < 2) expect(await deploy()).toEqual(DONE);
  const { requests, waves } = await table.measure(gm, deploy);
  const ofLog = requests.filter(({ documentName }) => documentName.startsWith("Journal"));
  expect(ofLog).toMatchObject([{ wave: 2 }]);
  expect(waves).toBe(3);
  expect(JSON.stringify(ofLog).length).toBeLessThan(3000);
  expect(await replayed(gm)).toEqual(asFile(await battleState(gm)));

  await gm.evaluate(() => game.journal.getName("Battle log: Plain").delete().then(Boolean));
  expect(await undo(gm)).toEqual(refused("nothing to undo"));
  expect(await deploy()).toEqual(DONE);
  expect(await undo(gm)).toEqual(DONE);
  expect(await replayed(gm)).toEqual(asFile(await battleState(gm)));
});
