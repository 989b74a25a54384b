import { expect, test } from "vitest";
import { stageBattle } from "./support/battle.ts";
import { commandUnit, expectText, playUntil, pointAt, selectUnit, tip } from "./support/clicks.ts";
import { accessibilityFaults, openTable, screenshot, scriptDice } from "./support/index.ts";
import {
  button,
  closeWindow,
  enter,
  expectNotice,
  field,
  openChat,
  openSheet,
  openTab,
} from "./support/windows.ts";

const TROLL = `Troll
ARMOR CLASS: 4
MOVEMENT: 12
HIT DICE: 6+6
THAC0: 13
NO. OF ATTACKS: 3
DAMAGE/ATTACK: 5-8/5-8/5-12
SPECIAL DEFENSES: Regeneration
SIZE: L (9' tall)
MORALE: Elite (14)`;

test("a pasted troll regenerates, and an ability made on its sheet shows in odds and cards", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const importer = gm.locator("#maztica-roster-import");
  await button((await openTab(gm, "actors")).locator(".mz-army-buttons"), "Import roster").click();
  await importer.locator("[name=pasted]").fill(TROLL);
  await expectText(importer, "Regeneration");
  await button(importer, "Import (1)").click();
  await expectNotice(gm, "Units imported: 1");

  await closeWindow(gm.locator(".application.maztica", { hasText: "Saved as you go" }));
  const system = { figures: 12, hits: 3, line: { attack: "8" }, status: { frontage: 3 } };
  await stageBattle(table, gm, {
    at: { step: "firstMove" },
    units: [
      { name: "Trolls", side: "a", x: 20, y: 20, copyOf: "Troll" },
      { name: "Spears", side: "b", x: 20, y: 13, system },
    ],
  });
  await commandUnit(gm, "Trolls", "move", { at: ["Spears"] });

  const sheet = await openSheet(gm, "Trolls");
  await button(sheet, "New ability").click();
  const ability = gm.locator(".application:has(.ability-effects)");
  await enter(field(ability, "Name"), "Sun-shy");
  const effect = (index) => ability.locator(".ability-effect").nth(index);
  await button(ability, "Add an effect").click();
  await field(effect(0), "Better or worse").selectOption("worse");
  await field(effect(0), "Only when").selectOption("by day");
  await button(ability, "Add an effect").click();
  await field(effect(1), "What").selectOption("Armor Rating");
  await field(effect(1), "Whose").selectOption("opponent");
  await field(effect(1), "Only when").selectOption("by day");
  await expectText(sheet, "By day, its ML is 1 worse. By day, its opponents’ AR is 1 better.");
  await screenshot(gm, "ability-sheet");
  expect(await accessibilityFaults(ability)).toEqual([]);
  await closeWindow(ability);
  await screenshot(gm, "ability-list");
  await closeWindow(sheet);

  await playUntil(gm, 1, "melee");
  await table.settle();
  await selectUnit(gm, "Trolls");
  await pointAt(gm, "Spears");
  await expectText(tip(gm), "Sun-shy: AR −1");
  await expectText(tip(gm), "Sun-shy: ML −1");
  await screenshot(gm, "ability-odds");

  // Every d8 is a 4, which scores one hit, and no save is made.
  await scriptDice(gm, { d10: Array(200).fill(5) });
  await playUntil(gm, 2, "firstMove");
  const chat = await openChat(gm);
  await expectText(chat.locator(".mz-attack", { hasText: "Sun-shy" }), "−1 Sun-shy");
  await expectText(chat, /Regeneration: Trolls heals \d hits?\./);
  await screenshot(gm, "ability-cards");
});
