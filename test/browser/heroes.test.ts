import { expect, test } from "vitest";
import { idOf, order, stageBattle, unitNamed } from "./support/battle.ts";
import { commandUnit, dragUnit, expectText, untilDone } from "./support/clicks.ts";
import { openTable, screenshot } from "./support/index.ts";
import { button, closeWindow, field, openSheet } from "./support/windows.ts";

test("hero.joining: a player joins a hero to a unit, moves both with one drag, and parts them", async () => {
  const table = await openTable();
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const system = { figures: 8, status: { frontage: 4 } };
  await stageBattle(table, gm, {
    at: { step: "firstMove" },
    units: [
      { name: "Macas", side: "a", x: 20, y: 24, system },
      { name: "Chief", side: "a", x: 26, y: 23.5, type: "hero", system: { command: 10 } },
      { name: "Trolls", side: "b", x: 20, y: 8, system },
    ],
  });
  await commandUnit(player, "Chief", "joinUnit", { at: ["Macas"] });
  await untilDone(player, () => dragUnit(player, "Macas", { x: 20, y: 20 }));
  await table.settle();
  const { x, y } = await unitNamed(gm, "Chief");
  expect(x).toBeCloseTo(22.5, 0);
  expect(y).toBeCloseTo(19.5, 0);
  await screenshot(player, "hero-joined");
  await commandUnit(player, "Chief", "leaveUnit");
  expect((await unitNamed(player, "Macas")).heroes).toEqual([]);

  await order(gm, { type: "applyHits", unit: idOf("Chief"), hits: 9, saves: false, magic: false });
  await expectText(player.locator(".tracker-latest"), "Chief: slain");
  await expectText(player.locator(`[data-unit="${idOf("Chief")}"] .mz-badge`), "Slain");
});

test("army.conversion: a GM converts a mage by level, and picks her miniature", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.evaluate(() => game.system.api.openArmyBuilder().then(() => {}));
  await button(gm, "Converter").click();
  const converter = gm.locator("#maztica-converter");
  await field(converter, "Name").fill("Darien");
  await converter.locator("[name=kind]").selectOption("hero");
  await field(converter, "Rated by").selectOption("level");
  await field(converter, "Class").fill("Mage");
  await field(converter, "Level").fill("6");
  await field(converter, "Charisma").fill("16");
  await expectText(converter, /15 hit points.*3 Hit Dice.*THAC0 19.*Charisma bonus of 2/s);
  await screenshot(gm, "converter-class");
  await button(converter, "Create").click();
  await closeWindow(converter);
  await closeWindow(gm.locator(".mz-builder"));

  const sheet = await openSheet(gm, "Darien");
  expect(await field(sheet, "Charisma bonus").inputValue()).toBe("2");
  await screenshot(gm, "hero-roster");
  await button(sheet, "Details").click();
  await field(sheet, "Miniature").selectOption("elf");
  await table.settle();
  await screenshot(gm, "hero-sheet");
  const profile = await gm.evaluate(() => game.actors.getName("Darien").system.profile);
  expect(profile).toMatchObject({ hits: 2, calling: "wizard", body: "elf" });
});
