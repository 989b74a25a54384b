import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { contentId } from "../../module/content/content-id.ts";
import type { World } from "../../practice/shared/world.ts";
import { battleState, expectAgreement, idOf, order, unitNamed } from "./support/battle.ts";
import { openTable, seedDice, USERS } from "./support/index.ts";
import { expectNotice, openChat } from "./support/windows.ts";

const DONE = { done: true };

// Every later release must open these files as they are: never make one anew.
const [world, world2] = [1, 2].map((format) =>
  JSON.parse(readFileSync(`test/fixtures/world-format-${format}.json`, "utf8")),
);

const ID = "maztica-battlesystem";
const format = () => game.settings.get("maztica-battlesystem", "format");

const undo = () => game.system.api.undo();

async function openSaved(world: World): Promise<Page> {
  const table = await openTable({ world: structuredClone(world) });
  const gm = await table.join("gm");
  await expect.poll(() => gm.evaluate(format), { timeout: 30_000 }).toBe(2);
  await expectAgreement(table, gm);
  return gm;
}

/** Each world's match was saved at one goal to none. */
async function expectMatchPlaysOn(gm: Page): Promise<void> {
  const match = async () => (await game.system.api.matchState()).match;
  expect(await gm.evaluate(match)).toMatchObject({ teams: { a: { goals: 1 }, b: { goals: 0 } } });
  await gm.evaluate(() => game.system.api.giveMatchOrder({ kind: "computer", span: "match" }));
  expect(await gm.evaluate(match)).toMatchObject({ phase: "over" });
}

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
    expect(await gm.evaluate(undo), `order ${serial}`).toEqual(DONE);
  }
  expect(await spears()).toMatchObject({ detached: 0, profile: { figures: 12 } });
});

test("a world of format 1, saved in mid-battle, mid-order and mid-match, plays on", async () => {
  const gm = await openSaved(world);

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
  expect(await gm.evaluate(undo)).toEqual(DONE);
  expect((await unitNamed(gm, "Macas")).lost).toBe(0);
  expect(await gm.evaluate(undo)).toEqual(DONE);
  expect(await battleState(gm)).toMatchObject({ battle: { turn: 1, step: "magic" }, areas: [] });
  expect(await order(gm, { type: "closeStep" })).toEqual(DONE);

  await expectMatchPlaysOn(gm);
});

test("a world of format 2, saved in mid-battle and mid-match, opens whole and plays on", async () => {
  const gm = await openSaved(world2);
  const { Actor, Scene, Combat, JournalEntry } = world2;
  const loaded = await gm.evaluate(() =>
    [game.actors, game.scenes, game.combats, game.journal].map((all) =>
      all.map((it) => it.toObject()),
    ),
  );
  expect(loaded).toMatchObject([Actor, Scene, Combat, JournalEntry]);

  const [knoll, camp, chief, trolls] = ["knoll", "camp", "chief", "trolls"].map(contentId);
  expect(await battleState(gm)).toMatchObject({
    battle: {
      turn: 2,
      step: "initiative",
      light: "night",
      zones: { a: [camp], b: [] },
      commands: [{ id: "allies", colour: "green", player: USERS.player2._id }],
      objectives: [
        { kind: "hold", ground: knoll, score: 2 },
        { kind: "kill", unit: trolls, wins: true },
        { kind: "captives", side: "a" },
      ],
    },
    ground: [
      { own: { height: 2 } },
      { terrain: "rough", own: { name: "Scree", cost: 3 } },
      { id: camp },
    ],
    units: [
      { name: "Macas", heroes: [chief], captures: true, captives: [{ unit: trolls, figures: 1 }] },
      { name: "Spears", command: "allies", lost: 2 },
      { name: "Chief" },
      {
        name: "Trolls",
        captured: 1,
        profile: { abilities: [{ effects: [{ stat: "regenerate" }] }] },
      },
    ],
  });

  const logged = async () =>
    (await game.system.api.battleLog()).entries.flatMap(({ order }) => order?.type ?? []);
  const saved = await gm.evaluate(logged);
  expect(saved).toEqual(expect.arrayContaining(["joinUnit", "move", "melee", "applyHits"]));
  // The hits, and then the melee.
  expect([await gm.evaluate(undo), await gm.evaluate(undo)]).toEqual([DONE, DONE]);
  expect(await battleState(gm)).toMatchObject({
    battle: { turn: 1, step: "melee" },
    units: [{ captives: [] }, { lost: 0 }, {}, { lost: 0 }],
  });
  await seedDice(gm, 1);
  expect(await order(gm, { type: "resolveMelees" })).toEqual(DONE);
  expect(await gm.evaluate(logged)).toEqual([...saved, "resolveMelees"]);
  expect(await order(gm, { type: "judge" })).toEqual(DONE);
  // The Spears hold the knoll.
  expect((await battleState(gm)).battle.result).toMatchObject({ winner: "a" });
  await expectMatchPlaysOn(gm);
});
