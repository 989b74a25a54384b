import { expect, test } from "vitest";
import { findEntry } from "../../tools/content/entries.ts";
import { stageBattle, unitNamed } from "./support/battle.ts";
import {
  clickOn,
  commandUnit,
  expectText,
  playUntil,
  pointAt,
  startAiming,
  tip,
  untilDone,
} from "./support/clicks.ts";
import { accessibilityFaults, openTable, screenshot, scriptDice } from "./support/index.ts";
import { button, closeWindow, field, openChat, openSheet } from "./support/windows.ts";

function packed(pack: "spells" | "troops", key: string) {
  const { name, system } = findEntry(pack, key);
  return { name: name.en, system };
}

function caster(name: string, x: number, ...keys: string[]) {
  const spells = keys
    .map((key) => packed("spells", key))
    .map(({ name, system }) => ({ ...system, name }));
  return { name, side: "a", x, y: 20, type: "hero", system: { hits: 4 }, spells } as const;
}

test("a GM makes a boon on the sheet; a player aims it, a fireball, creepers and a catapult", async () => {
  const table = await openTable();
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await stageBattle(table, gm, {
    at: { step: "magic" },
    units: [
      caster("Priest", 16, "fireball", "courage"),
      caster("Wizard", 24, "fireball", "dispelMagic"),
      caster("Druid", 30, "tanglefoot", "rally"),
      { name: "Macas", side: "a", x: 20, y: 22, system: { figures: 12, status: { frontage: 12 } } },
      { ...packed("troops", "catapult"), side: "a", x: 20, y: 28 },
      { name: "Swords", side: "b", x: 21, y: 13, system: { figures: 12, line: { morale: 20 } } },
    ],
  });

  const sheet = await openSheet(gm, "Priest");
  await button(sheet, "Open Fireball").click();
  const spell = gm.locator(".maztica-spell");
  await field(spell, "Effect").selectOption("boon");
  await button(spell, "Add an effect").click();
  await expectText(spell, "Its ML is 1 better.");
  expect(await accessibilityFaults(spell)).toEqual([]);
  await screenshot(gm, "spell-sheet");
  await closeWindow(spell);
  await closeWindow(sheet);
  await table.settle();

  await openChat(player);
  await commandUnit(player, "Priest", "cast", { choice: "Fireball", at: ["Macas"] });
  await expectText(player.locator("#chat"), /Macas is under Fireball.*Its ML is 1 better/s);

  await startAiming(player, "Wizard", "cast", "Fireball");
  await pointAt(player, "Swords");
  await expectText(tip(player), /Loses 2.0 of 12/);
  await screenshot(player, "fireball-aim");
  await scriptDice(gm, { d8: [8, 8, 8, 8, 8, 8] });
  await untilDone(player, () => clickOn(player, "Swords"));
  expect((await unitNamed(gm, "Swords")).lost).toBe(2);

  await commandUnit(player, "Druid", "cast", { choice: "Tanglefoot", at: [{ x: 30, y: 12 }] });
  await playUntil(gm, 1, "missile");
  await table.settle();
  await commandUnit(player, "Catapults", "shoot", { at: ["Swords"] });
  await expectText(player.locator("#chat"), /Indirect fire.*can shoot again in turn 3/s);
  await screenshot(player, "catapult-card");
});
