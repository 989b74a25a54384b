import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { battleState } from "./support/battle.ts";
import { expectText } from "./support/clicks.ts";
import { accessibilityFaults, openTable, screenshot, seedDice } from "./support/index.ts";
import type { PracticeTable } from "./support/table.ts";
import {
  button,
  closeWindow,
  enter,
  expectNotice,
  field,
  openTab,
  openTracker,
} from "./support/windows.ts";

const [RAIDERS, WARDENS] = ["Raiders of the pass", "Wardens of the ford"];
const FILE = "test/fixtures/rosters/two-armies.tsv";

describe("a player's sheet of two armies", () => {
  let table: PracticeTable;
  let gm: Page;
  let importer: Locator;
  let builder: Locator;

  async function press(name: string): Promise<void> {
    await button((await openTab(gm, "actors")).locator(".mz-army-buttons"), name).click();
  }

  async function importAll(count: number): Promise<void> {
    await button(importer, `Import (${count})`).click();
    await importer.waitFor({ state: "detached" });
    await expectNotice(gm, `Units imported: ${count}`);
  }

  async function showArmy(name: string): Promise<void> {
    await field(builder, "Army").selectOption({ label: name });
    await expect.poll(() => field(builder, "Army's name").inputValue()).toBe(name);
  }

  async function startBattle(turns: number): Promise<void> {
    await button(builder, "Set up the battle").click();
    await gm.locator("#maztica-set-up [name=turnLimit]").fill(String(turns));
    await gm.locator("form.maztica button[type=submit]").click();
    await gm.locator("#maztica-set-up").waitFor({ state: "detached" });
    if (await builder.count()) await closeWindow(builder);
  }

  /** The computer plays both sides. */
  async function fight(): Promise<void> {
    const tracker = await openTracker(gm);
    const pace = button(tracker, "Fast pace");
    if ((await pace.getAttribute("aria-pressed")) !== "true") await pace.click();
    for (const side of ["a", "b"]) {
      await tracker.locator(`[data-computer=seat][data-side=${side}][data-span=battle]`).click();
    }
    await tracker.getByRole("heading", { name: /Victory|A draw/ }).waitFor({ timeout: 120_000 });
  }

  const unitsOf = (army: string) =>
    gm.evaluate((army) => {
      const actors = game.actors.filter(({ folder }) => folder?.name === army);
      return actors.map(({ name, system }) => ({ name, ...system.profile }));
    }, army);

  beforeAll(async () => {
    table = await openTable({ shared: true });
    gm = await table.join("gm");
    importer = gm.locator("#maztica-roster-import");
    builder = gm.locator("#maztica-army-builder");
  });

  test("is imported as two armies, with guesses that the GM can change", async () => {
    await press("Import roster");
    await importer.locator("[name=file]").setInputFiles(FILE);
    await expectText(importer, `${RAIDERS} Units: 3 · Points: 544`);
    await expectText(importer, `${WARDENS} Units: 3 · Points: 448`);
    await screenshot(gm, "two-armies");
    expect(await accessibilityFaults(importer)).toEqual([]);

    const goblins = field(importer, "Training: Goblin Slingers");
    await field(importer, `Training: ${RAIDERS}`).selectOption("irregular");
    await expect.poll(() => goblins.inputValue()).toBe("irregular");
    expect(await field(importer, "Training: Light Cavalry").inputValue()).toBe("regular");
    await goblins.selectOption("regular");
    await expect.poll(() => field(importer, `Training: ${RAIDERS}`).inputValue()).toBe("");
    await enter(field(importer, "People: Light Cavalry"), "Humans, Riders");
    await importAll(6);

    expect(await unitsOf(RAIDERS)).toMatchObject([
      { name: "Stone Giants", figures: 4, points: 70, training: "irregular", maztican: false },
      { name: "Gnolls with polearms", traits: ["chaotic"], hates: "humans, dwarves" },
      { name: "Goblin Slingers", training: "regular", line: { range: { long: 20 } } },
    ]);
    expect(await unitsOf(WARDENS)).toMatchObject([
      { name: "Light Cavalry", traits: ["cavalry"], people: "Humans, Riders" },
      { name: "Dwarf crossbowmen", people: "Dwarves" },
      { name: "Town militia with spears", training: "irregular", maztican: false },
    ]);
  });

  test("overwrites both armies when it is mended, and keeps what it does not state", async () => {
    const [raiders, wardens] = [await unitsOf(RAIDERS), await unitsOf(WARDENS)];
    await button(builder, "Import roster").click();
    await importer
      .locator("textarea")
      .fill(readFileSync(FILE, "utf8").replace("\t9\t12", "\t10\t12"));
    await field(importer, "Put into").selectOption({ label: "The armies of the same names" });
    await importer.locator("[name=clash]").selectOption("replace");
    await importAll(6);
    wardens[2].line.morale = 10;
    expect([await unitsOf(RAIDERS), await unitsOf(WARDENS)]).toEqual([raiders, wardens]);
  });

  test(
    "is deployed and fought out, and its survivors fight again",
    { timeout: 300_000 },
    async () => {
      await seedDice(gm, 1);
      for (const army of [RAIDERS, WARDENS]) {
        await showArmy(army);
        await button(builder, "Deploy").click();
        await expectNotice(gm, `${army} is deployed`);
      }
      await startBattle(3);
      await fight();
      await screenshot(gm, "two-armies-result");
      const { units } = await battleState(gm);
      expect(units).toHaveLength(6);
      expect(units.some(({ lost }) => lost)).toBe(true);
      const survivors = units
        .map(({ name, side, lost, profile }) => ({ name, side, figures: profile.figures - lost }))
        .filter(({ figures }) => figures);

      const tracker = await openTracker(gm);
      await tracker.locator("[data-action=endBattle]").click();
      const aftermath = gm.locator("#maztica-aftermath");
      for (const army of [RAIDERS, WARDENS]) {
        await button(aftermath, `Save survivors to ${army}`).click();
        await expectNotice(gm, `${army} is now its survivors`);
      }
      await closeWindow(aftermath);
      await press("Army builder");
      for (const army of [RAIDERS, WARDENS]) {
        await showArmy(army);
        await button(builder, "Deploy").click();
        await gm.getByRole("button", { name: "Deploy afresh" }).click();
        await expectNotice(gm, `${army} is deployed`);
      }
      await startBattle(1);
      const second = (await battleState(gm)).units;
      const strengths = second.map(({ name, lost, profile }) => [name, profile.figures, lost]);
      expect(strengths.sort()).toEqual(
        survivors.map(({ name, figures }) => [name, figures, 0]).sort(),
      );
      await openTracker(gm);
      await screenshot(gm, "two-armies-second");
      for (const side of ["a", "b"]) {
        const own = survivors.filter((unit) => unit.side === side);
        const total = own.reduce((sum, { figures }) => sum + figures, 0);
        await expectText(
          tracker.locator(`[data-side=${side}] .tracker-total`),
          `${total}/${total}`,
        );
      }
      await fight();
    },
  );
});

test("pasted stat blocks show their working, and the GM takes other Hit Dice", async () => {
  const gm = await (await openTable({ shared: true })).join("gm");
  const importer = gm.locator("#maztica-roster-import");
  const page = ["stat-block", "stat-block-columns"].map((name) =>
    readFileSync(`test/fixtures/stat-blocks/${name}.txt`, "utf8"),
  );
  await button((await openTab(gm, "actors")).locator(".mz-army-buttons"), "Import roster").click();
  await importer.locator("[name=pasted]").fill(page.join("\n"));
  await expectText(importer, "Hit Dice 4: Hits 3.");
  expect(await field(importer, "Damage: Cliff Brute").inputValue()).toBe("by weapon (2-12 + 5)");
  await screenshot(gm, "stat-blocks");
  expect(await accessibilityFaults(importer)).toEqual([]);

  await field(importer, "Hit Dice: Bog Chief").selectOption("6");
  await expectText(importer, "Hit Dice 6: Hits 4.");
  await screenshot(gm, "stat-blocks-changed");
  await button(importer, "Import (3)").click();
  await expectNotice(gm, "Units imported: 3");
  const [brute, chief] = await gm.evaluate(() =>
    ["Cliff Brute", "Bog Chief"].map((name) => game.actors.getName(name).system.profile),
  );
  expect(brute.line).toMatchObject({ armor: 6, move: 15, fly: 18, morale: 15 });
  expect(brute.abilities.map(({ name }) => name).join()).toMatch(/^Regenerat/);
  expect(chief.hits).toBe(4);
});
