import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { overlap } from "../../module/rules/geometry/contact.ts";
import { footprint } from "../../module/rules/unit/footprint.ts";
import { battleState, order } from "./support/battle.ts";
import { accessibilityFaults, openTable, screenshot, USERS } from "./support/index.ts";
import type { PracticeTable } from "./support/table.ts";
import { button, closeWindow, enter, expectNotice, field, openTab } from "./support/windows.ts";

async function joinAsGamemaster(
  table: PracticeTable,
  options?: Parameters<PracticeTable["join"]>[1],
): Promise<Page> {
  const gm = await table.join("gm", options);
  await gm.locator("#sidebar-tabs [data-tab=actors]").click();
  return gm;
}

async function open(gm: Page, name: string, id: string): Promise<Locator> {
  await button((await openTab(gm, "actors")).locator(".mz-army-buttons"), name).click();
  await gm.locator(`#${id}`).waitFor();
  return gm.locator(`#${id}`);
}

async function inspect(window: Locator, name: string): Promise<void> {
  await screenshot(window.page(), name);
  expect(await accessibilityFaults(window)).toEqual([]);
}

function textOf(locator: Locator) {
  return expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " "), {
    timeout: 20_000,
  });
}

/** All that an army's actors store, but for what differs from copy to copy. */
function stored(
  gm: Page,
  army: string,
): Promise<{ name: string; system: Record<string, unknown> }[]> {
  return gm.evaluate((army) => {
    const core = ({ name, type, img, system }) => ({ name, type, img, system });
    const actors = game.actors
      .filter(({ folder }) => folder?.name === army)
      .sort((a, b) => a.sort - b.sort);
    return actors.map((actor) => {
      const data = actor.toObject();
      return { ...core(data), items: data.items.map(core), token: data.prototypeToken.texture.src };
    });
  }, army);
}

test("a GM builds two armies, deploys them, starts a battle, and keeps its survivors", async () => {
  const table = await openTable();
  const gm = await joinAsGamemaster(table);
  const player = await table.join("player");
  expect(await player.locator(".mz-army-buttons").count()).toBe(0);
  const builder = await open(gm, "Army builder", "maztica-army-builder");
  const totals = builder.locator(".mz-army-totals");
  const add = (key: string) =>
    builder.locator(`[data-action=recruit][data-id^=${key}]`).first().click();
  const rows = builder.locator(".mz-roster tbody");
  await inspect(builder, "builder-empty");

  await enter(field(builder, "Army's name"), "<b>Nexal</b>");
  for (const key of ["macaRegulars", "macaRegulars", "bowRegulars"]) await add(key);
  await field(builder, "Search troops").fill("eagle");
  await field(builder, "Show").selectOption("knights");
  await textOf(builder.locator(".mz-troops")).not.toMatch(/maca|jaguar/i);
  await builder.locator("[data-action=recruit]").nth(1).click();
  await textOf(totals).toMatch(/Units 4/);
  await enter(rows.nth(1).locator("input"), "5");
  await textOf(rows.nth(1)).toMatch(/the minimum for these troops is 6/);
  await enter(rows.nth(1).locator("input"), "0");
  await expectNotice(gm, /1.*500/);
  await enter(field(builder, "Points limit"), "100");
  await textOf(builder).toMatch(/over the limit of 100/);
  await rows.nth(2).locator("[data-action=dismiss]").click();
  await textOf(totals).toMatch(/Units 3/);
  await button(builder, "Undo").click();
  await textOf(totals).toMatch(/Units 4/);
  const nexal = await stored(gm, "<b>Nexal</b>");
  const points = nexal.reduce(
    (sum, { system }) => sum + Number(system.figures) * Number(system.points),
    0,
  );
  await textOf(totals).toContain(`Points ${points} / 100`);
  await inspect(builder, "builder");

  await button(builder, "Print").click();
  await textOf(builder.frameLocator("iframe").locator("body")).toMatch(
    /^<b>Nexal<\/b> Units: 4.*6\*6/,
  );
  await field(builder, "Player").selectOption(USERS.player._id);
  await button(builder, "Deploy").click();
  await expectNotice(gm, "<b>Nexal</b> is deployed on Battlefield");
  await button(builder, "Deploy").click();
  await gm.getByRole("button", { name: "Deploy afresh" }).click();
  await expectNotice(gm, "is deployed");

  await field(builder, "Army").selectOption("");
  await button(builder, "Converter").click();
  const converter = gm.locator("#maztica-converter");
  await field(converter, "Name").fill("Lancers");
  await field(converter, "Figures").fill("6");
  await field(converter, "Maztican").uncheck();
  await field(converter, "Mounted").check();
  await field(converter, "Damage a round").fill("lots");
  await textOf(converter).toMatch(/Damage a round cannot be read/);
  await field(converter, "Damage a round").fill("1d8");
  await converter.locator("[name=missile]").selectOption("bow");
  await converter.locator("[name=short]").fill("20");
  await textOf(converter).toMatch(/20\/10\/15 are out of order/);
  await converter.locator("[name=missile]").selectOption("none");
  await field(converter, "Armor Class").fill("3");
  await textOf(converter).toMatch(/AD 8 AR 8 Hits 2 ML 11 MV 18 .* counts as AC 6/);
  await inspect(converter, "converter");
  await button(converter, "Create").click();
  await closeWindow(converter);
  await textOf(rows).toMatch(/^Lancers/);
  await enter(field(builder, "Army's name"), "Legion");
  await button(builder, "Deploy").click();
  await expectNotice(gm, "Legion is deployed");

  await button(builder, "Set up the battle").click();
  await gm.locator("form.maztica button[type=submit]").click();
  await player.waitForFunction(() => game.combats.contents[0]?.combatants.size === 5);
  await table.settle();
  await screenshot(gm, "deployed");
  const { battle, units } = await battleState(player);
  expect(battle.sides).toEqual({
    a: { name: "<b>Nexal</b>", home: "south" },
    b: { name: "Legion", home: "north" },
  });
  expect(units.map(({ side, facing, y }) => [side, facing, y > 20]).sort()).toEqual([
    ...Array(4).fill(["a", 180, true]),
    ["b", 0, false],
  ]);
  for (const one of units) {
    expect(units.filter((other) => overlap(footprint(one), footprint(other)))).toEqual([one]);
  }

  await open(gm, "Army builder", "maztica-army-builder");
  await field(builder, "Army").selectOption({ label: "Legion" });
  await add("macaRegulars");
  await button(builder, "Deploy").click();
  await expectNotice(gm, "Legion is deployed");
  const reinforced = (await battleState(gm)).units.filter(({ side }) => side === "b");
  expect(reinforced.map(({ facing }) => facing)).toEqual([0, 0]);

  expect(await order(player, { type: "endStep", side: "a" })).toEqual({ done: true });
  expect(await order(gm, { type: "endStep", side: "b" })).toEqual({ done: true });
  await gm.evaluate(
    async (names) => {
      const [mauled, destroyed] = names.map((name) => canvas.scene.tokens.getName(name).actor);
      await mauled.update({ system: { status: { lost: 9, wounds: 1, faced: ["cavalry"] } } });
      await destroyed.update({ system: { status: { lost: 5 } } });
      await game.system.api.endBattle();
    },
    nexal.map(({ name }) => name),
  );
  const aftermath = gm.locator("#maztica-aftermath");
  const figures = Number(nexal[0].system.figures);
  await textOf(aftermath).toContain(`${nexal[0].name} ${figures} 9 ${figures - 9}`);
  await inspect(aftermath, "aftermath");
  expect(
    await player.evaluate(
      () =>
        game.journal.find(({ name }) => name.startsWith("Casualty")).pages.contents[0].text.content,
    ),
  ).toContain("&lt;b&gt;Nexal");
  expect(await stored(gm, "<b>Nexal</b>")).toEqual(nexal);

  await button(aftermath, "Save survivors to <b>Nexal</b>").click();
  await expectNotice(gm, "is now its survivors");
  expect(await stored(gm, "<b>Nexal</b>")).toMatchObject([
    { system: { figures: figures - 9, status: { lost: 0, wounds: 0, faced: ["cavalry"] } } },
    nexal[2],
    nexal[3],
  ]);
  expect(await stored(gm, "Fallen")).toEqual([nexal[1]]);
  const onField = await gm.evaluate(
    (name) => canvas.scene.tokens.getName(name).actor.system.toObject(),
    nexal[0].name,
  );
  expect(onField).toMatchObject({ figures: figures - 9, status: { lost: 0 } });

  await closeWindow(aftermath);
  await button(builder, "Discard").click();
  await textOf(builder).not.toMatch(/last battle/);
});

test("a GM imports a spreadsheet, exports it, and gets the same units back", async () => {
  const table = await openTable();
  const gm = await joinAsGamemaster(table);
  const importer = await open(gm, "Import roster", "maztica-roster-import");
  const builder = gm.locator("#maztica-army-builder");
  const file = importer.locator("[name=file]");
  await inspect(importer, "import-empty");

  async function downloaded(from: Locator, name: string) {
    const [download] = await Promise.all([
      gm.waitForEvent("download"),
      from.getByRole("button", { name }).click(),
    ]);
    return readFileSync(await download.path());
  }

  async function importFile(name: string, buffer: Buffer, count: number): Promise<void> {
    await file.setInputFiles({ name, mimeType: "application/octet-stream", buffer });
    await button(importer, `Import (${count})`).click();
    await importer.waitFor({ state: "detached" });
    await expect.poll(() => field(builder, "Army's name").inputValue()).toBe(name.split(".")[0]);
  }

  await importFile("Host.xlsx", await downloaded(importer, "Template (xlsx)"), 6);

  await button(builder, "Import roster").click();
  await importer
    .locator("textarea")
    .fill(
      [
        "My army",
        "name\tAttack Dice\tAR\tHITS\tMorale\tMV\tRange\tPainted",
        '=<img src=x>\t６*６\t9\t1\t11\t12"\t5/10/15\tyes',
        "Slingers\t6*6\t9\t1\t11\t12\t5/10/2020",
        "Example warriors\td10\t5\t3\t13\t9",
      ].join("\n"),
    );
  await textOf(importer).toMatch(
    /Row 4 · Range “5\/10\/2020” is a date.*=<img src=x>.*Already there/,
  );
  await inspect(importer, "import");
  await importer.locator("[name=clash]").selectOption("replace");
  await button(importer, "Import (2)").click();
  await importer.waitFor({ state: "detached" });
  await gm.evaluate(async () => {
    const adjustments = [{ name: "Blooded", stat: "morale", value: 1, turns: null }];
    const status = { formation: "skirmish", frontage: 2, faced: ["gunpowder"], adjustments };
    await game.actors
      .getName("Example Eagle Knights")
      .update({ system: { status, animalImg: "bird.webp" } });
    await game.actors.getName("Example plumaweaver").update({ "system.athletics.fame": 2 });
  });
  const host = await stored(gm, "Host");
  expect(host).toMatchObject([
    { name: "Example warriors", system: { hits: 3, line: { attack: "10", move: 9 } } },
    { system: { training: "irregular", line: { missile: "bow", range: { long: 15 } } } },
    { system: { maztican: false, line: { chargeAttack: "10" } } },
    { type: "knight", system: { animal: { fly: 30 } } },
    {
      type: "hero",
      items: [{ system: { effect: "missileflight" } }, { system: { effect: "swamp" } }],
    },
    { type: "building", system: { hits: 22 } },
    { name: "=<img src=x>" },
  ]);

  for (const format of ["xlsx", "csv"]) {
    await button(builder, "Export roster").click();
    const exporter = gm.locator("#maztica-roster-export");
    await field(exporter, "Format").selectOption(format);
    await inspect(exporter, "export");
    const buffer = await downloaded(exporter, "Export (7)");
    await button(builder, "Import roster").click();
    await field(importer, "Put into").selectOption("new");
    await importFile(`Copy from ${format}.${format}`, buffer, 7);
    expect(await stored(gm, `Copy from ${format}`)).toEqual(host);
  }

  const macros = await gm.evaluate(async () => {
    const { convertTroops, readRoster } = game.system.api;
    const statistics = { armorClass: 4, hitDice: "6+6", thac0: 13, damage: 28, movement: 12 };
    const { units } = await readRoster("Name,AD,AR,Hits,ML,MV\nBrutes,12,7,4,11,12");
    return [convertTroops({ statistics }).profile, units[0]];
  });
  expect(macros[1]).toMatchObject(macros[0]);
});
