import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { battleState, expectAgreement, idOf, order, unitNamed } from "./support/battle.ts";
import { openTable } from "./support/index.ts";
import { expectNotice, openChat } from "./support/windows.ts";

const DONE = { done: true };

// Every later release must open this file as it is: never make it anew.
const world = JSON.parse(readFileSync("test/fixtures/world-format-1.json", "utf8"));

const ID = "maztica-battlesystem";
const format = () => game.settings.get("maztica-battlesystem", "format");

test("a migration that is refused in part stops all orders, and is finished on reloading", async () => {
  const old = structuredClone(world);
  old.Scene[0].grid.units = "ft";
  const thresholds = JSON.stringify({ oneHitFrom: 7, twoHitsFrom: 5 });
  old.Setting.push({ _id: idOf("Rules"), key: `${ID}.rulesTable`, value: thresholds, user: null });
  const table = await openTable({ world: old });
  table.rejectWrite(({ documentName }) => documentName === "Combat");
  const gm = await table.join("gm");
  await expectNotice(gm, "could not be brought up to date");
  const before = table.dump();
  expect(await order(gm, { type: "closeStep" })).toMatchObject({
    reason: expect.stringContaining("could not be brought up to date"),
  });
  expect(table.dump()).toEqual(before);
  expect(await gm.evaluate(format)).toBe(1);
  for (const error of table.takeErrors()) expect(error).toContain("refused the write");

  // The second attempt gets as far as the cards.
  table.rejectWrite(({ documentName }) => documentName === "ChatMessage");
  await table.reload(gm);
  await expectNotice(gm, "could not be brought up to date");
  expect(await gm.evaluate(format)).toBe(1);
  for (const error of table.takeErrors()) expect(error).toContain("refused the write");

  await table.reload(gm);
  await expect.poll(() => gm.evaluate(format), { timeout: 30_000 }).toBe(2);
  const { Combat, Scene, ChatMessage } = table.dump() as typeof world;
  expect(Combat[0].system.squareInches).toBe(1);
  expect(Scene[0].tokens.find(({ name }) => name === "Macas").flags[ID]).toMatchObject({
    side: "b",
    fought: true,
  });
  for (const { content, flags } of ChatMessage) {
    expect([content.split("mz-summary").length, flags[ID].card.format]).toEqual([2, 2]);
  }
  const rules = await gm.evaluate((id) => game.settings.get(id, "rulesTable"), ID);
  expect(rules).toEqual({ oneHitFrom: 5, twoHitsFrom: 5 });

  // Back through every order, to before the ambush party left.
  const spears = () => unitNamed(gm, "Spears");
  expect(await spears()).toMatchObject({ detached: 4, profile: { figures: 8 } });
  for (let serial = 14; serial >= 4; serial--) {
    expect(await gm.evaluate(() => game.system.api.undo()), `order ${serial}`).toEqual(DONE);
  }
  expect(await spears()).toMatchObject({ detached: 0, profile: { figures: 12 } });
});

test("a world of format 1, saved in mid-battle, mid-order and mid-match, plays on", async () => {
  const table = await openTable({ world });
  const gm = await table.join("gm");
  await expect.poll(() => gm.evaluate(format), { timeout: 30_000 }).toBe(2);
  await expectAgreement(table, gm);

  expect(await battleState(gm)).toMatchObject({
    battle: { turn: 2, step: "charge", sides: { a: { name: "Nexal" }, b: { home: "north" } } },
    ground: [{ name: "Marsh", terrain: "swamp" }],
    areas: [{ kind: "pestilence", shapes: [{ type: "polygon" }] }],
    units: [
      { name: "Spears", side: "a", profile: { figures: 8 } },
      { name: "Shaper", spellsUsed: [idOf("Ambush"), idOf("Pestilence")] },
      { name: "Jaguars", form: "animal", x: expect.closeTo(10.123, 6) },
      { name: "Macas", lost: 6, adjustments: [{ name: "Blessed", turns: 2 }] },
      { name: "Levy", presence: "reserve", arrives: 3 },
      { name: "Hut", side: null },
      { name: "Spears", presence: "ambush", profile: { figures: 4 } },
    ],
  });
  await openChat(gm);
  await gm.locator("#chat .mz-card", { hasText: "Macas: 6 figures fall" }).waitFor();
  await gm.locator("#chat .mz-card", { hasText: "Jaguars took jaguar form." }).waitFor();
  expect(await gm.evaluate(() => game.system.api.undo())).toEqual(DONE);
  expect((await unitNamed(gm, "Macas")).lost).toBe(0);
  expect(await gm.evaluate(() => game.system.api.undo())).toEqual(DONE);
  expect(await battleState(gm)).toMatchObject({ battle: { turn: 1, step: "magic" }, areas: [] });
  expect(await order(gm, { type: "closeStep" })).toEqual(DONE);

  const match = async () => (await game.system.api.matchState()).match;
  expect(await gm.evaluate(match)).toMatchObject({ teams: { a: { goals: 1 }, b: { goals: 0 } } });
  await gm.evaluate(() => game.system.api.giveMatchOrder({ kind: "computer", span: "match" }));
  expect(await gm.evaluate(match)).toMatchObject({ phase: "over" });
});
