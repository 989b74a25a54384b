import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  battleState,
  expectAgreement,
  idOf,
  order,
  stageBattle,
  unitNamed,
  type UnitPlan,
} from "./support/battle.ts";
import { untilDone } from "./support/clicks.ts";
import { accessibilityFaults, openTable, screenshot, seedDice, USERS } from "./support/index.ts";
import { dismissBriefing, silenceTips } from "./support/scenario.ts";
import { button, expectNotice, openTracker } from "./support/windows.ts";

function troops(name: string, side: "a" | "b", x: number, y: number): UnitPlan {
  return { name, side, x, y, system: { figures: 12 } };
}

const ARMIES = [
  troops("Macas", "a", 24, 33),
  troops("Swords", "b", 12, 3),
  troops("Pikes", "b", 24, 3),
  troops("Dogs", "b", 36, 3),
];

const seat = (tracker: Locator, side: string, span: string): Locator =>
  tracker.locator(`[data-computer=seat][data-side=${side}][data-span=${span}]`);

const ordersRun = (page: Page): Promise<number> =>
  page.evaluate(() => game.settings.get("maztica-battlesystem", "orderLedger").serial);

test("a newcomer plays the starter scenario solo, from one click to its result", async () => {
  const table = await openTable({ greets: true });
  const gm = await table.join("gm");
  await seedDice(gm, 3);
  await gm.getByLabel("The computer’s level").selectOption("Novice");
  await screenshot(gm, "solo-welcome");
  await gm.locator("#maztica-welcome [data-solo=starter]").click();
  await dismissBriefing(gm);
  await silenceTips(gm);
  const tracker = await openTracker(gm);
  await tracker.locator(".tracker-army[data-side=b] > header", { hasText: "Computer" }).waitFor();
  await tracker.locator("[data-level=novice][aria-pressed=true]").waitFor({ state: "attached" });
  await button(tracker, "Fast pace").click();
  expect(await accessibilityFaults(tracker)).toEqual([]);

  const next = tracker.locator(".tracker-next .mz-primary");
  const pressed = new Set<string>();
  for (;;) {
    await next.waitFor();
    await expectAgreement(table, gm);
    if ((await battleState(gm)).battle.result) break;
    const label = await next.allInnerTexts();
    // The computer plays the same step, and can end it under the pointer.
    await next
      .and(tracker.locator("[data-action=giveOrder]"))
      .click({ timeout: 2000 })
      .then(
        () => pressed.add(label[0]),
        () => {},
      );
  }
  expect([...pressed]).toEqual(expect.arrayContaining(["Finish deploying", "Resolve all melees"]));
  const { units } = await battleState(gm);
  expect(units.filter(({ side, lost }) => side === "a" && lost).length).toBeGreaterThan(0);
  await tracker.getByRole("heading", { name: /Victory|A draw/ }).waitFor();
  await screenshot(gm, "solo-result");
});

test("the computer gives an order, stops at an Undo, and plays its step on after a reload", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await stageBattle(table, gm, { units: ARMIES, at: { step: "firstMove", first: "b" } });
  const player = await table.join("player");
  const [tracker, watching] = [await openTracker(gm), await openTracker(player)];
  expect(await seat(tracker, "a", "order").getAttribute("aria-disabled")).toBe("true");
  expect(await watching.locator("[data-computer]").count()).toBe(0);

  const [before, serial] = [await battleState(gm), await ordersRun(gm)];
  await untilDone(gm, () => seat(tracker, "b", "order").click());
  await tracker.getByText("Hand a side to the computer").waitFor();
  expect(await ordersRun(gm)).toBe(serial + 1);
  await gm.evaluate(() => game.system.api.undo());
  expect((await battleState(gm)).units).toEqual(before.units);

  await untilDone(gm, () => seat(tracker, "b", "step").click());
  await gm.evaluate(() => game.system.api.undo());
  await watching.getByText("Stopped: its order was undone.").waitFor();
  await expectAgreement(table, gm, player);
  const stopped = await battleState(gm);
  await screenshot(gm, "computer-undone");
  await table.reload(gm);
  await (await openTracker(gm)).getByText("Stopped: its order was undone.").waitFor();
  expect(await battleState(gm)).toEqual(stopped);

  await button(tracker, "Resume").click();
  await watching.getByText(/The computer is ordering \w+/).waitFor();
  await screenshot(player, "computer-acting");
  await table.reload(gm);
  await button(watching, "Finish moving").waitFor();
  await (await openTracker(gm)).getByText("Hand a side to the computer").waitFor();
  for (const name of ["Swords", "Pikes", "Dogs"]) {
    expect((await unitNamed(gm, name)).y).toBeGreaterThan(3);
  }
  await expectAgreement(table, gm, player);
});

test("Stop halts the computer, and so does a refusal, with its reason", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  // Too many for the zone, so that the computer finds no room for them.
  const astray = { ...troops("Strays", "b", 48, 18), system: { figures: 900 } };
  await stageBattle(table, gm, { units: [...ARMIES, astray] });
  const tracker = await openTracker(gm);
  await seat(tracker, "b", "battle").click();
  await button(tracker, "Stop").click();
  await tracker.getByText("The computer is stopped.").waitFor();
  await button(tracker, "Fast pace").click();
  await tracker.locator("[data-level=veteran][aria-pressed=true]").waitFor();
  await tracker.locator("[data-level=master]").click();
  await tracker.locator("[data-level=master][aria-pressed=true]").waitFor();
  await screenshot(gm, "computer-level");
  await button(tracker, "Resume").click();
  await expectNotice(gm, /The computer has stopped.*Strays/);
  await tracker.getByText("Stopped: its order was refused.").waitFor();
  expect((await battleState(gm)).battle).toMatchObject({ step: "deployment", done: [] });
});

test("of two GMs' tabs one plays, and it gives up when the server rejects its writes", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await stageBattle(table, gm, { units: ARMIES, at: { step: "firstMove", first: "b" } });
  const second = await table.join("gm2");
  const tracker = await openTracker(gm);
  const serial = await ordersRun(gm);
  await untilDone(gm, () => seat(tracker, "b", "order").click());
  await tracker.getByText("Hand a side to the computer").waitFor();
  await expectAgreement(table, gm, second);
  expect(await ordersRun(gm)).toBe(serial + 1);

  const before = await battleState(gm);
  table.rejectWrite(({ entries }) => JSON.stringify(entries).includes('"acting":{'));
  await seat(tracker, "b", "step").click();
  await tracker.getByText("Stopped: it met an error.").waitFor();
  await expectNotice(second, "The computer has stopped.");
  expect(await battleState(gm)).toEqual(before);
  expect(table.takeErrors()).not.toEqual([]);
});

test("ambush.conceal: a GM who plays against the computer sees nothing of its ambush", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const line = { missile: "bow", missileAttack: "6", range: { short: 7, medium: 14, long: 21 } };
  const lurkers = {
    ...troops("Lurkers", "b", 5, 10),
    system: { line },
    record: { presence: "ambush" },
  };
  await stageBattle(table, gm, {
    units: [...ARMIES, lurkers],
    players: { a: ["player"], b: ["gm"] },
  });
  const tracker = await openTracker(gm);
  await tracker.getByText("Lurkers").waitFor();
  await button(tracker, "Fast pace").click();
  await button(tracker, "Play solo as Nexal").click();
  await tracker.getByText("Lurkers").waitFor({ state: "detached" });
  const players = await gm.evaluate(() => game.combats.contents[0].system.players);
  expect(players).toEqual({ a: [USERS.gm._id, USERS.player._id], b: [] });

  const secret = { type: "fireAtWill", unit: idOf("Lurkers"), on: true } as const;
  expect(await order(gm, secret)).toEqual({ done: true });
  await table.settle();
  expect(await gm.evaluate(() => JSON.stringify(game.messages.contents))).not.toContain("Lurkers");
  expect(await unitNamed(gm, "Lurkers")).toBeUndefined();
  await seat(tracker, "b", "battle").click();
  await tracker.getByText("Lurkers").waitFor();
});

test("the tracker of a world with no battle starts a solo game", async () => {
  const table = await openTable();
  const gm = await table.join("gm", { lang: "cn", theme: "light" });
  const tracker = await openTracker(gm);
  await button(tracker, "预测这两支军队的胜负").click();
  await expectNotice(gm, "战斗需要场景");
  await screenshot(gm, "solo-idle-cn");
  await button(tracker, "单人游玩入门剧本").click();
  await dismissBriefing(gm);
  await tracker.locator("[data-side=b][data-span=battle][aria-pressed=true]").waitFor();
  expect(await accessibilityFaults(tracker)).toEqual([]);
  await screenshot(gm, "solo-cn");
});
