import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { battleState, expectAgreement, idOf, order, unitNamed } from "./support/battle.ts";
import { openTable } from "./support/index.ts";
import { openChat } from "./support/windows.ts";

const DONE = { done: true };

// Every later release must open this file as it is: never make it anew.
const world = JSON.parse(readFileSync("test/fixtures/world-format-1.json", "utf8"));

test("a world of format 1, saved in mid-battle, mid-order and mid-match, plays on", async () => {
  const table = await openTable({ world });
  const gm = await table.join("gm");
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
