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
import { clickOn, dragUnit, expectText, selectUnit, tip, untilDone } from "./support/clicks.ts";
import {
  accessibilityFaults,
  openTable,
  screenshot,
  scriptDice,
  seedDice,
} from "./support/index.ts";
import { button, expectNotice, openChat } from "./support/windows.ts";

const LINE = { figures: 12, points: 4, status: { frontage: 6 } };
const ARCHERS = { missile: "bow", missileAttack: "6", range: { short: 7, medium: 14, long: 21 } };

const [SPEARS, MACAS, BOWS, SHAPER] = ["Spears", "Macas", "Bows", "Shaper"].map(idOf);

function cards(page: Page): Locator {
  return page.locator("#chat .mz-card");
}

async function lastCard(page: Page, words: string | RegExp): Promise<Locator> {
  await openChat(page);
  const card = cards(page).filter({ hasText: words }).last();
  await card.waitFor();
  return card;
}

async function textOf(element: Locator): Promise<string> {
  return (await element.innerText()).replace(/\s+/g, " ");
}

test("a turn is told on cards, in each viewer's language, and Undo takes it back", async () => {
  const table = await openTable();
  const viewport = { width: 1366, height: 1100 };
  const gm = await table.join("gm", { viewport, folded: true });
  const player = await table.join("player", { lang: "cn", theme: "light", viewport });
  const units: UnitPlan[] = [
    { name: "Spears", side: "a", x: 20, y: 22, system: LINE },
    { name: "Bows", side: "a", x: 36, y: 26, system: { ...LINE, line: ARCHERS } },
    { name: "Macas", side: "b", x: 20, y: 16, system: LINE },
    { name: "Levy", side: "b", x: 36, y: 14, system: { ...LINE, figures: 24 } },
  ];
  await stageBattle(table, gm, { units, at: { step: "firstMove" } });
  await seedDice(gm, 3);

  await selectUnit(player, "Spears");
  await player.keyboard.down("Shift");
  await clickOn(player, "Bows");
  await player.keyboard.up("Shift");
  await untilDone(player, () =>
    dragUnit(player, "Bows", { x: 36, y: 24 }, async () => {
      await expectText(tip(player), "列队推进：2 个单位");
      await screenshot(player, "line");
    }),
  );
  expect((await unitNamed(gm, "Spears")).y).toBeCloseTo(20, 0);
  await gm.evaluate(() => game.system.api.undo());
  expect([(await unitNamed(gm, "Spears")).y, (await unitNamed(gm, "Bows")).y]).toEqual([22, 26]);
  const stolen = { type: "advanceLine", unit: SPEARS, others: [MACAS], inches: 1 };
  expect(await order(player, stolen)).toMatchObject({ done: false });
  await screenshot(gm, "tracker");

  const advance = await table.measure(gm, () =>
    order(player, { type: "move", unit: SPEARS, to: { x: 20, y: 12 }, upTo: true }),
  );
  expect(advance.waves).toBe(3);
  await order(player, { type: "move", unit: BOWS, to: { x: 36.013, y: 24.987 } });
  expect(await unitNamed(gm, "Bows")).toMatchObject({
    x: expect.closeTo(36.013, 6),
    y: expect.closeTo(24.987, 6),
  });
  const moves = await lastCard(gm, "Bows advanced 1″.");
  expect(await textOf(moves)).toContain("Spears advanced 4″.");
  await (await lastCard(player, "Bows")).getByRole("button", { name: "撤销" }).last().click();
  await moves.locator(".is-undone").nth(1).waitFor();
  expect(await unitNamed(gm, "Bows")).toMatchObject({ x: 36, y: 26, thisTurn: { spent: 0 } });

  await order(gm, { type: "wheel", unit: idOf("Levy"), degrees: 10 }, { overrule: true });
  await lastCard(gm, "Overruled by the GM: This step belongs to Nexal.");
  await order(player, { type: "endStep", side: "a" });
  await order(gm, { type: "endStep", side: "b" });
  const before = await battleState(gm);
  expect(before.battle.step).toBe("melee");
  await screenshot(gm.locator("#chat"), "moves");

  // Spears score 2 + 2 + 1 + 1 and Macas save one; Macas miss; Macas then fail by 2.
  const spears = { d6: [6, 6, 5, 4, 2, 1] };
  const saves = { d10: [9, 8, 5, 3, 2, 1] };
  await scriptDice(gm, spears, saves, { d6: [1, 1, 2, 2, 3, 3] }, { d10: [5, 5] });
  const fight = await table.measure(gm, () => order(player, { type: "melee", unit: SPEARS }));
  expect(fight.waves).toBe(3);
  const melee = await lastCard(gm, "Macas: lost 5");
  expect(await melee.locator(".mz-line").allInnerTexts()).toEqual([
    "Macas: lost 5, falls back (by Spears)",
    "Spears: unharmed",
  ]);
  expect(await melee.locator(".mz-die").count()).toBe(0);
  await screenshot(melee, "melee-folded");
  await melee.getByText("Dice and reasons").click();
  await melee.getByText("5 figures fall").waitFor();
  expect(await melee.locator(".mz-die").count()).toBe(20);
  expect(await melee.locator(".mz-triggers li").count()).toBe(2);
  expect(await textOf(melee)).toMatch(/6 figures 6d6.*6 hits.*5 of 6 unsaved.*Failed by 2/);
  expect(
    await melee.locator("[data-rule='morale.maztican-melee']").getAttribute("data-tooltip"),
  ).toBe("Mazticans in melee (Maztica)");
  const rolled = () => game.messages.contents.at(-1).rolls.map((it) => [it.formula, it.total]);
  expect(await player.evaluate(rolled)).toEqual([
    ["12d6", 36],
    ["8d10", 38],
  ]);
  const translated = await lastCard(player, "损失 5 名个体");
  expect(await button(translated, "撤销").count()).toBe(0);
  await screenshot(melee, "melee");
  await screenshot(translated, "melee-cn");
  expect(await accessibilityFaults(melee)).toEqual([]);
  expect(await accessibilityFaults(moves)).toEqual([]);

  await button(moves, "Undo").first().click();
  await expectNotice(gm, "play has moved on");
  await button(melee, "Undo").click();
  await melee.locator(".is-undone").waitFor();
  expect(await battleState(gm)).toEqual(before);

  await order(gm, { type: "applyHits", unit: idOf("Levy"), hits: 60, saves: true, magic: false });
  await order(gm, { type: "judge" });
  const result = await lastCard(player, "Nexal获胜");
  expect(await textOf(result)).toContain("个体 24 36");
  await screenshot(gm.locator("#chat"), "result");
  await expectAgreement(table, gm, player);
});

test("an ambush party is a secret, goes with Undo, and rejoins its unit at the end", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const player = await table.join("player");
  const enemy = await table.join("player2");
  const spells = [
    { name: "Ambush", effect: "ambush", size: 0, perHit: 1, range: 3, uses: 0 },
    { name: "Plague", effect: "pestilence", shape: "square", size: 5, perHit: 1, range: 12 },
  ] as const;
  const units: UnitPlan[] = [
    { name: "Spears", side: "a", x: 20, y: 26, system: LINE, linked: true },
    { name: "Shaper", side: "a", x: 25, y: 26, type: "hero", spells: [...spells] },
    { name: "Macas", side: "b", x: 20, y: 6, system: LINE },
  ];
  await stageBattle(table, gm, { units });
  await enemy.evaluate(() => {
    globalThis.shown = [];
    const note = ({ id, hidden }) => hidden || globalThis.shown.push(id);
    Hooks.on("createToken", note);
  });
  const before = await battleState(gm);
  const hide = { type: "cast", unit: SHAPER, spell: idOf("Ambush"), target: SPEARS } as const;

  expect(await order(player, hide)).toEqual({ done: true });
  const party = (await battleState(player)).units.find(({ presence }) => presence === "ambush")!;
  expect(party.profile.figures).toBe(4);
  expect((await unitNamed(enemy, "Spears")).profile.figures).toBe(8);
  const secret = await lastCard(player, "in ambush.");
  await screenshot(secret, "secret");
  await table.settle();
  expect((await battleState(enemy)).units).toHaveLength(3);
  expect(await enemy.evaluate(() => globalThis.shown)).toEqual([]);
  expect(await cards(enemy).count()).toBe(1);
  const prying = await order(enemy, { type: "hold", unit: party.id });
  expect(prying).toEqual(await order(enemy, { type: "hold", unit: idOf("Nobody") }));

  await button(secret, "Undo").click();
  await secret.locator(".is-undone").waitFor();
  await table.settle();
  expect(await battleState(gm)).toEqual(before);
  expect(await gm.evaluate(() => game.scenes.active.tokens.size)).toBe(3);

  await order(player, hide);
  while ((await battleState(gm)).battle.step !== "magic") await order(gm, { type: "closeStep" });
  const plague = { type: "cast", unit: SHAPER, spell: idOf("Plague") } as const;
  expect(await order(player, { ...plague, points: [{ x: 32, y: 20 }] })).toEqual({ done: true });
  const { areas } = await battleState(gm);
  expect(areas).toMatchObject([{ kind: "pestilence", until: null }]);
  await table.reload(enemy);
  expect((await battleState(enemy)).areas).toEqual(areas);
  await gm.evaluate(() => game.system.api.undo());
  expect((await battleState(gm)).areas).toEqual([]);

  await order(player, { ...plague, points: [{ x: 32, y: 20 }] });
  for (const turns of [2, null]) {
    const adjustment = { name: "Blessed", stat: "morale", value: 1, turns } as const;
    await order(gm, { type: "addAdjustment", unit: MACAS, adjustment });
  }
  await gm.evaluate(() => game.combat.delete().then(() => {}));
  await gm.waitForFunction(() => game.scenes.active.tokens.size === 3 && !game.combats.size);
  const left = await gm.evaluate(() => ({
    regions: game.scenes.active.regions.size,
    figures: game.actors.getName("Spears").system.figures,
    adjustments: game.scenes.active.tokens.getName("Macas").actor.system.status.adjustments,
  }));
  expect(left).toMatchObject({ regions: 0, figures: 12, adjustments: [{ turns: null }] });
  await expectAgreement(table, gm, player, enemy);
});
