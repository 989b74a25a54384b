import type { Locator, Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import {
  accessibilityFaults,
  openTable,
  scriptDice,
  type PracticeTable,
  USERS,
} from "./support/index.ts";
import { button, closeWindow, enter, expectNotice, field, openSheet } from "./support/windows.ts";

let table: PracticeTable;
let gm: Page;
let player: Page;

function systemOf(name: string) {
  return gm.evaluate((name) => game.actors.getName(name).toObject().system, name);
}

async function edit(sheet: Locator, label: string, text: string): Promise<void> {
  await enter(field(sheet, label), text);
  await table.settle();
}

function lastCard(): Promise<string> {
  return gm
    .locator("#sidebar .mz-card")
    .last()
    .evaluate((card) => card.textContent!);
}

beforeAll(async () => {
  table = await openTable({ shared: true });
  gm = await table.join("gm");
  await gm.evaluate(async (playerId) => {
    const ownership = { [playerId]: 3 };
    await Actor.createDocuments([
      { name: "Archers", type: "unit", ownership },
      { name: "Jaguars", type: "knight", ownership, system: { status: { lost: 1, wounds: 2 } } },
      { name: "Novices", type: "knight", ownership, system: { hits: 3 } },
      { name: "Weaver", type: "hero", ownership },
      { name: "<b>Rival</b>", type: "hero", ownership: { [playerId]: 2 } },
      { name: "House", type: "building" },
    ]);
    await Item.create({ name: "Blast", type: "spell", ownership: { default: 2 } });
  }, USERS.player._id);
  player = await table.join("player");
});

test("unit.roster: a sheet saves a good value, and refuses a bad one with its cause", async () => {
  const sheet = await openSheet(player, "Archers");
  await field(sheet, "Missile weapon").selectOption("bow");
  await edit(sheet, "Missile dice", "d6");
  await edit(sheet, "Ranges (inches)", "5/10/15");
  await edit(sheet, "Figures", "50");
  const saved = await systemOf("Archers");
  expect(saved).toMatchObject({
    figures: 50,
    line: { missileAttack: "d6", range: { short: 5, medium: 10, long: 15 } },
    status: { frontage: 10 },
  });

  for (const [label, text, cause] of [
    ["Armor Rating", "13", "Armor Rating must be from 0 to 12, not 13"],
    ["Hits", "1.5", "Hits must be a whole number"],
    ["Morale", "", "Morale cannot be left blank"],
    ["Name", " ", "Name cannot be left blank"],
    ["Attack Dice", "<i>7</i>", "“<i>7</i>” cannot be read as dice"],
    ["Ranges (inches)", "10/5/15", "out of order"],
    ["Ranges (inches)", "5/10", "cannot be read as ranges"],
    ["Figures lost", "51", "from 0 to 50"],
  ]) {
    const old = await field(sheet, label).inputValue();
    await edit(sheet, label, text);
    await expectNotice(player, cause);
    expect(await field(sheet, label).inputValue()).toBe(old);
  }
  expect(await systemOf("Archers")).toEqual(saved);
  expect(await accessibilityFaults(sheet)).toEqual([]);
  await closeWindow(sheet);
});

test("with no battle, a button asks for what is missing, and rolls", async () => {
  const sheet = await openSheet(player, "Archers");
  const question = player.locator(".maztica-free-roll");
  await button(sheet, "Melee").click();
  await field(question, "Figures that fight").fill("99");
  await button(question, "Roll").click();
  await expectNotice(player, "Figures that fight must be from 1 to 50");
  await field(question, "Figures that fight").fill("3");
  await field(question, "Target").fill("Lancers");
  await button(question, "Roll").click();
  await question.waitFor({ state: "detached" });
  await table.settle();
  expect(await lastCard()).toContain("Lancers");
  const diceRolled = () => game.messages.contents.at(-1).rolls[0].dice[0].results.length;
  expect(await gm.evaluate(diceRolled)).toBe(3);

  // 15 against ML 11 fails by 4, which drops a state; then 2 rallies.
  await scriptDice(gm, { d10: [10, 5, 1, 1] });
  await button(sheet, "Morale").click();
  await button(question, "Roll").click();
  await sheet.locator(".mz-banner", { hasText: "Shaken" }).waitFor();
  await button(sheet, "Rally").click();
  await expect.poll(async () => (await systemOf("Archers")).status.morale).toBe("good");
  await closeWindow(sheet);
});

test("knight.forms: with no battle, 4 Hits change form and 3 do not", async () => {
  const sheet = await openSheet(player, "Jaguars");
  await button(sheet, "Change form").click();
  await sheet.locator(".is-present[data-form=animal]").waitFor();
  expect((await systemOf("Jaguars")).status).toMatchObject({ form: "animal", lost: 1, wounds: 2 });
  await edit(sheet, "Hits", "3");
  await expectNotice(player, "Change their form first");
  expect(await accessibilityFaults(sheet)).toEqual([]);
  await closeWindow(sheet);

  const novices = await openSheet(player, "Novices");
  await button(novices, "Change form").click();
  await expectNotice(player, "need 4 Hits");
  expect((await systemOf("Novices")).status.form).toBe("human");
  await closeWindow(novices);
});

test("shock.gunpowder: the sheet lists the terrors faced, and only the GM edits them", async () => {
  const own = await openSheet(player, "Archers");
  const master = await openSheet(gm, "Archers");
  await field(master, "Gunpowder").check();
  await table.settle();
  expect((await systemOf("Archers")).status.faced).toEqual(["gunpowder"]);
  expect(await field(own, "Gunpowder").isChecked()).toBe(true);
  expect(await field(own, "Foreign magic").isChecked()).toBe(false);
  expect(await field(own, "Gunpowder").isDisabled()).toBe(true);

  await button(master, "GM's hand").click();
  const hand = gm.locator("#maztica-hand");
  await field(hand, "Name").fill("War drums");
  await field(hand, "Applies to").selectOption("morale");
  await field(hand, "Value").fill("2");
  await button(hand, "Add").click();
  await own.locator(".sheet-adjustments", { hasText: "Morale +2 · Lasting" }).waitFor();
  await closeWindow(hand);
  await button(master, "Remove War drums").click();
  await own.locator(".sheet-adjustments").waitFor({ state: "detached" });
  await Promise.all([closeWindow(own), closeWindow(master)]);
});

test("magic.casting: a spell is dragged onto a caster, and shows its effect's fields", async () => {
  await player.locator("#sidebar button[data-tab=items]").click();
  const blast = player.locator("#items li", { hasText: "Blast" });
  const archers = await openSheet(player, "Archers");
  await blast.dragTo(archers.locator(".sheet-status"));
  await expectNotice(player, "cannot cast spells");
  await closeWindow(archers);

  const sheet = await openSheet(player, "Weaver");
  await blast.dragTo(sheet.locator(".sheet-spells"));
  await button(sheet, "Open Blast").click();
  const spell = player.locator(".maztica-spell");
  await field(spell, "Radius (inches)").waitFor();
  await field(spell, "Effect").selectOption("swamp");
  await edit(spell, "Growth each turn (inches)", "1");
  expect(await field(spell, "Attack Dice").count()).toBe(0);
  expect(
    await gm.evaluate(() => game.actors.getName("Weaver").system.profile.spells),
  ).toMatchObject([{ name: "Blast", effect: "swamp", perHit: 1 }]);
  expect(await accessibilityFaults(spell)).toEqual([]);
  await closeWindow(spell);

  await button(sheet, "Cast: Blast").click();
  await expect.poll(lastCard).toContain("Blast");
  expect(await accessibilityFaults(sheet)).toEqual([]);
  await closeWindow(sheet);
});

test("someone who does not own an actor can read both pages, and change nothing", async () => {
  const sheet = await openSheet(player, "<b>Rival</b>");
  const enabled = sheet.locator(".window-content :is(input, select, textarea, button):enabled");
  expect(await enabled.allTextContents()).toEqual(["Roster", "Details"]);
  await button(sheet, "Details").click();
  await field(sheet, "Hated foes").waitFor();
  expect(await enabled.allTextContents()).toEqual(["Roster", "Details"]);
  await closeWindow(sheet);
});

test("building.hits: a structure brings its Hits and picture, and adobe cannot burn", async () => {
  const sheet = await openSheet(gm, "House");
  await field(sheet, "On fire").check();
  await table.settle();
  await field(sheet, "Structure").selectOption("adobeHouse");
  await field(sheet, "On fire").waitFor({ state: "detached" });
  expect(await systemOf("House")).toMatchObject({ hits: 22, status: { burning: false } });
  const tokenArt = () => game.actors.getName("House").prototypeToken.texture.src;
  expect(await gm.evaluate(tokenArt)).toMatch(/adobe-house\.svg$/);
});

test("what is half typed outlasts another's change, which shows once the field is left", async () => {
  const sheet = await openSheet(player, "Weaver");
  await sheet.locator("[data-page=details]").click();
  await sheet.locator("textarea").pressSequentially("Keeps a ");
  await gm.evaluate(async () => {
    await game.actors.getName("Weaver").update({ "system.hates": "Undead" });
  });
  await table.settle();
  await player.keyboard.type("parrot");
  await sheet.locator("textarea").blur();
  await table.settle();
  expect((await systemOf("Weaver")).notes).toBe("Keeps a parrot");
  expect(await sheet.locator('[name="system.hates"]').inputValue()).toBe("Undead");
  await closeWindow(sheet);
});

test("charge.discipline: a people named in Chinese is the compendium's own", async () => {
  const chinese = await table.join("gm2", { lang: "cn" });
  const sheet = await openSheet(chinese, "Weaver");
  await sheet.locator("[data-page=details]").click();
  const hates = sheet.locator('[name="system.hates"]');
  expect(await hates.inputValue()).toBe("不死生物");
  await enter(hates, "外域人、海盗");
  await table.settle();
  expect((await systemOf("Weaver")).hates).toBe("Foreigners, 海盗");
});
