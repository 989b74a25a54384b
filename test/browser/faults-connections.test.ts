// The queue's faults are tested in Node (queue/runner.test.ts). These check its wiring to Foundry.
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { battleState, expectAgreement, order, stageBattle, unitNamed } from "./support/battle.ts";
import { openTable, type PracticeTable } from "./support/index.ts";
import { moveTo, ordersLogged, SKIRMISH, wound } from "./support/skirmish.ts";
import { expectNotice, openChat } from "./support/windows.ts";

const DONE = { done: true };

let table: PracticeTable;
let gm: Page;
let player: Page;

beforeAll(async () => {
  table = await openTable({ shared: true });
  gm = await table.join("gm");
  player = await table.join("player");
  await stageBattle(table, gm, { units: SKIRMISH, at: { step: "firstMove" } });
});

test("an order is taken back if a write is refused, and finished if the GM is cut off", async () => {
  const before = await battleState(gm);
  const { requests } = await table.measure(gm, () => order(gm, wound("Macas", 6)));
  const whole = await battleState(gm);
  expect(await gm.evaluate(() => game.system.api.undo())).toEqual(DONE);

  const written = new Set(requests.map(({ documentName }) => documentName));
  expect(written).toContain("Token");
  // An order stands without its card.
  written.delete("ChatMessage");
  for (const name of written) {
    table.rejectWrite(({ documentName }) => documentName === name);
    expect(await order(gm, wound("Macas", 6)), name).toEqual({
      done: false,
      reason: expect.stringContaining("taken back"),
    });
    await expectAgreement(table, gm, player);
    expect(await battleState(player)).toEqual(before);
    expect(await ordersLogged(player)).toBe(1);
  }
  for (const error of table.takeErrors()) expect(error).toContain("refused the write");

  const dropped = table.dropAfterWrites(gm, 3);
  // Its answer never comes.
  await gm.evaluate((it) => void game.system.api.giveOrder(it), wound("Macas", 6));
  await dropped;
  await table.reconnect(gm);
  await expectAgreement(table, gm, player);
  expect(await battleState(player)).toEqual(whole);
  expect(await ordersLogged(player)).toBe(2);
});

test("a player who reconnects is up to date, and is told when no GM is there", async () => {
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
  await player.close();
  gm = await table.join("gm");
  const format = () => game.settings.get("maztica-battlesystem", "format");
  expect(await gm.evaluate(format)).toBe(2);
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
