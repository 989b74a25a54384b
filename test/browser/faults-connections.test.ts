import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { battleState, expectAgreement, order, stageBattle, unitNamed } from "./support/battle.ts";
import { openTable, USERS } from "./support/index.ts";
import { moveTo, ordersLogged, SKIRMISH, wound } from "./support/skirmish.ts";
import { expectNotice, openChat } from "./support/windows.ts";

const DONE = { done: true };

/** The order's answer may never come, so the test does not wait for it. */
async function orderAndGo(page: Page, given: object): Promise<void> {
  await page.evaluate((given) => {
    globalThis.answer = game.system.api.giveOrder(given);
  }, given);
}

test("two GMs, and one GM in two tabs, carry out each order once, whoever leaves", async () => {
  const table = await openTable();
  const first = await table.join("gm");
  await stageBattle(table, first, { units: SKIRMISH });
  const other = await table.join("gm2");
  const second = await table.join("gm");

  const answers = await Promise.all([
    order(first, wound("Spears")),
    order(other, wound("Macas")),
    order(second, wound("Levy")),
  ]);
  expect(answers).toEqual([DONE, DONE, DONE]);
  await expectAgreement(table, first, other, second);
  expect((await battleState(first)).units.map(({ lost }) => lost)).toEqual([1, 0, 1, 1]);

  // The tab that runs the orders goes in mid-order, and its user stays connected.
  const dropped = table.dropAfterWrites(second, 2);
  await orderAndGo(other, wound("Clubs", 6));
  await dropped;
  expect(await other.evaluate(() => globalThis.answer)).toEqual(DONE);
  await second.close();
  await expectAgreement(table, first, other);
  expect(await unitNamed(other, "Clubs")).toMatchObject({ lost: 6, y: 27.5 });

  await other.close();
  expect(await order(first, wound("Clubs"))).toEqual(DONE);
  await expectAgreement(table, first);
  expect((await unitNamed(first, "Clubs")).lost).toBe(7);
  expect(await ordersLogged(first)).toBe(5);
});

test("an Assistant GM who may not change settings leaves the orders to the GM", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await stageBattle(table, gm, { units: SKIRMISH });
  await gm.evaluate(async (id) => {
    const role = CONST.USER_ROLES.ASSISTANT;
    await game.users.get(id).update({ role, permissions: { SETTINGS_MODIFY: false } });
  }, USERS.gm2._id);
  const assistant = await table.join("gm2");
  expect(await order(assistant, wound("Spears"))).toEqual(DONE);
  await expectAgreement(table, gm, assistant);
  expect((await unitNamed(assistant, "Spears")).lost).toBe(1);
});

test("an order is finished, once, after the GM's tab dies between any two of its writes", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const player = await table.join("player");
  await stageBattle(table, gm, { units: SKIRMISH });
  const { length } = (await table.measure(gm, () => order(gm, wound("Spears", 6)))).requests;
  expect(length).toBe(6);
  const whole = await battleState(gm);

  for (let writes = 1; writes <= length; writes++) {
    expect(await gm.evaluate(() => game.system.api.undo())).toEqual(DONE);
    const dropped = table.dropAfterWrites(gm, writes);
    await orderAndGo(gm, wound("Spears", 6));
    await dropped;
    await table.reconnect(gm);
    await expectAgreement(table, gm, player);
    expect(await battleState(player), `after write ${writes}`).toEqual(whole);
    expect(await ordersLogged(player)).toBe(writes + 1);
  }
}, 240_000);

test("a write that the server rejects takes the whole order back", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const player = await table.join("player");
  await stageBattle(table, gm, { units: SKIRMISH });
  const before = await battleState(gm);
  const { requests } = await table.measure(gm, () => order(gm, wound("Spears", 6)));
  // An order stands without its card, so that write is left out.
  const { length } = requests.filter(({ documentName }) => documentName !== "ChatMessage");
  await gm.evaluate(() => game.system.api.undo());
  const rejectNth = (nth: number): void => {
    let count = 0;
    table.rejectWrite(({ documentName }) => documentName !== "ChatMessage" && ++count === nth);
  };

  // The last write only clears the note of the order, which by then has happened.
  for (let rejected = 1; rejected < length; rejected++) {
    rejectNth(rejected);
    const answer = await order(gm, wound("Spears", 6));
    expect(answer, `write ${rejected}`).toEqual({
      done: false,
      reason: expect.stringContaining("taken back"),
    });
    await expectAgreement(table, gm, player);
    expect(await battleState(player)).toEqual(before);
    expect(await ordersLogged(player)).toBe(1);
  }

  rejectNth(length);
  expect(await order(gm, wound("Spears", 6))).toEqual(DONE);
  expect(await order(gm, wound("Spears"))).toEqual(DONE);
  await expectAgreement(table, gm, player);
  expect((await unitNamed(player, "Spears")).lost).toBe(7);
  expect(await ordersLogged(player)).toBe(3);
  for (const error of table.takeErrors()) expect(error).toContain("refused the write");
});

test("a player who reconnects is up to date, and is told when no GM is there", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const player = await table.join("player");
  await stageBattle(table, gm, { units: SKIRMISH, at: { step: "firstMove" } });

  await table.disconnect(player);
  await order(gm, wound("Spears", 2));
  await table.reconnect(player);
  expect((await unitNamed(player, "Spears")).lost).toBe(2);
  expect(await order(player, moveTo("Spears", 12, 25))).toEqual(DONE);
  await expectAgreement(table, gm, player);

  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  const before = await battleState(player);
  await (await openChat(player)).locator("[data-undo]").click();
  await expectNotice(player, "No GM is connected");
  expect(await battleState(player)).toEqual(before);
});

test("a world saved by a newer release is left untouched, and says so", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const format = () => game.settings.get("maztica-battlesystem", "format");
  expect(await gm.evaluate(format)).toBe(2);
  await stageBattle(table, gm, { units: SKIRMISH });
  await gm.evaluate(() => game.settings.set("maztica-battlesystem", "format", 99));
  const before = table.dump();

  await table.reload(gm);
  await expectNotice(gm, "format 99");
  expect(await order(gm, wound("Spears"))).toMatchObject({
    reason: expect.stringContaining("newer"),
  });
  await gm.evaluate(() => game.actors.getName("Spears").update({ "system.figures": 3 }));
  await expectNotice(gm, "left untouched");
  expect(table.dump()).toEqual(before);
});
