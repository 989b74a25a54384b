import type { Locator, Page } from "playwright-core";
import { afterEach, beforeAll, expect, test } from "vitest";
import { idOf, stageBattle, type UnitPlan } from "./support/battle.ts";
import * as clicks from "./support/clicks.ts";
import {
  openTable,
  screenshot,
  scriptDice,
  seedDice,
  type PracticeTable,
} from "./support/index.ts";
import { button, closeWindow, confirm, enter, field, openSheet } from "./support/windows.ts";

/** It breaks out of an attribute, opens an element, and shows up a second escaping or formatting. */
const marked = (name: string): string => `${name}"'></textarea><b markup>&amp;$&{unit}`;

const [WIZARD, BOWS, FOES, SPELL, HILL, FIELD, NEXAL, BLESSING, ARMY, NOTES] =
  "Wizard Bows Foes Blast Hill Field Nexal Blessing Army Notes".split(" ").map(marked);

let table: PracticeTable;
let gm: Page;
let player: Page;

/** Notes every name that becomes an element, however briefly, or is left to become one on hover. */
function watchForMarkup(): void {
  const leak = '[markup], [data-tooltip*="<b markup"], [data-tooltip-html*="<b markup"]';
  new MutationObserver(() => {
    const found = document.querySelector(leak);
    if (found) console.error(`Markup got through: ${found.parentElement!.outerHTML}`);
    found?.remove();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

async function shows(element: Locator, ...texts: string[]): Promise<void> {
  for (const text of texts) {
    await element.filter({ hasText: text }).first().waitFor({ state: "attached" });
  }
}

function troops(name: string, side: "a" | "b", x: number, y: number): UnitPlan {
  const line = { missile: "bow", missileAttack: "6", range: { short: 5, medium: 10, long: 15 } };
  return { name, side, x, y, system: { figures: 8, line, notes: NOTES, people: NOTES } };
}

beforeAll(async () => {
  table = await openTable({ shared: true });
  gm = await table.join("gm", { initScript: watchForMarkup });
  await gm.evaluate(async (name) => {
    await Promise.all(game.users.map((user) => user.update({ name: `${name} ${user.name}` })));
  }, marked("User"));
  const spells = [{ name: SPELL, shape: "circle", size: 2, range: 12, attack: "8", notes: NOTES }];
  await stageBattle(table, gm, {
    scene: FIELD,
    at: { step: "magic" },
    ground: [{ name: HILL, terrain: "hill", x: 4, y: 4, width: 8, depth: 6 }],
    units: [
      { name: WIZARD, side: "a", x: 14, y: 20, type: "hero", spells: spells as never },
      troops(BOWS, "a", 20, 20),
      troops(FOES, "b", 20, 13),
    ],
  });
  player = await table.join("player", { initScript: watchForMarkup });
  await seedDice(gm, 2);
});

afterEach(async () => {
  for (const page of [gm, player]) {
    expect(await page.locator("body").textContent()).not.toMatch(/&lt;|&amp;amp;|&quot;/);
  }
});

test("names stay text in the set-up window, the GM's hand, the forecast and the tracker", async () => {
  await button(gm.locator("#combat"), "Set-up").click();
  const setUp = gm.locator("#maztica-set-up");
  await shows(setUp, FIELD, HILL, marked("User"));
  await enter(setUp.locator('[name="a.name"]'), NEXAL);
  await setUp.locator(`[name="ground.${idOf(HILL)}"]`).check();
  await screenshot(gm, "markup-set-up");
  await button(setUp, "Save the changes").click();

  await button(gm.locator("#combat"), `GM's hand: ${BOWS}`).click();
  const hand = gm.locator("#maztica-hand");
  await field(hand, "Name").fill(BLESSING);
  await button(hand, "Add").click();
  await shows(hand, BOWS, BLESSING);
  await closeWindow(hand);

  await gm.locator("#combat [data-action=forecast]").click();
  const forecast = gm.locator("#maztica-forecast");
  await shows(forecast, FIELD, NEXAL);
  await closeWindow(forecast);

  await shows(player.locator("#combat"), NEXAL, WIZARD, FOES, marked("User"));
  await shows(player.locator(".tracker-name"), BOWS);
});

test("names and notes stay text in sheets and their dialogs", async () => {
  const bows = await openSheet(gm, BOWS);
  await shows(bows, BLESSING);
  expect(await bows.locator("[name=name]").inputValue()).toBe(BOWS);
  await enter(field(bows, "Missile dice"), NOTES);
  await shows(gm.locator("#notifications"), NOTES);
  await bows.locator("[data-page=details]").click();
  expect(await bows.locator("textarea").inputValue()).toBe(NOTES);
  expect(await bows.locator('[name="system.people"]').inputValue()).toContain("<b markup>");
  await closeWindow(bows);

  const wizard = await openSheet(gm, WIZARD);
  await wizard.locator("[data-action=removeItem]").click();
  await shows(gm.locator("dialog"), SPELL);
  await gm.locator("dialog [data-action=no]").click();
  await wizard.locator("[data-action=openItem]").click();
  const spell = gm.locator(`.application[id*="${idOf(SPELL)}"]`);
  expect(await spell.locator("textarea").inputValue()).toBe(NOTES);
  await closeWindow(spell);
  await closeWindow(wizard);
});

test("names stay text in the order bar, tips, refusals and cards", async () => {
  await clicks.startAiming(player, WIZARD, "cast");
  await shows(clicks.orderBar(player), WIZARD);
  await clicks.pointAt(player, FOES);
  await shows(clicks.tip(player), SPELL, FOES);
  await scriptDice(gm, { d8: Array(8).fill(1) });
  await clicks.untilDone(player, () => clicks.clickOn(player, FOES));
  await clicks.playUntil(gm, 1, "missile");

  await clicks.dragUnit(player, BOWS, { x: 20, y: 17 }, () => shows(clicks.tip(player), "step"));
  await clicks.startAiming(player, BOWS, "shoot");
  await clicks.pointAt(player, WIZARD);
  await shows(clicks.tip(player).locator(".mz-tip-refusal"), WIZARD);
  await clicks.pointAt(player, FOES);
  await shows(clicks.tip(player), FOES, BLESSING);
  await screenshot(player, "markup-battle");
  await clicks.untilDone(player, () => clicks.clickOn(player, FOES));

  for (const page of [player, gm]) {
    await clicks.selectUnit(page, BOWS);
    await clicks
      .commandButton(page, "shoot")
      .and(page.locator("[aria-disabled=true]"))
      .press("Enter");
    if (page === player) await shows(player.locator("#notifications"), BOWS);
  }
  await clicks.clickOn(gm, FOES);
  await shows(gm.locator("dialog"), BOWS);
  await gm.locator("dialog [data-action=no]").click();

  await button(player.locator("#combat"), "Concede").click();
  await shows(player.locator("dialog"), NEXAL);
  await confirm(player);
  for (const page of [gm, player]) {
    await shows(page.locator("#chat .mz-card"), WIZARD, SPELL, FOES, BLESSING);
    await shows(page.locator("#chat .mz-result"), NEXAL);
  }
});

test("names stay text in the casualty report, the army windows and the printed roster", async () => {
  await gm.evaluate(async (name) => {
    const { id } = await Folder.create({ name, type: "Actor" });
    await Actor.updateDocuments(game.actors.map(({ id: _id }) => ({ _id, folder: id })));
  }, ARMY);
  await gm.locator("#combat .tracker-next [data-action=endBattle]").click();
  const aftermath = gm.locator("#maztica-aftermath");
  await shows(aftermath, FIELD, NEXAL, BOWS);
  await closeWindow(aftermath);

  await gm.locator("#sidebar-tabs [data-tab=actors]").click();
  await button(gm.locator(".mz-army-buttons"), "Army builder").click();
  const builder = gm.locator("#maztica-army-builder");
  await field(builder, "Army").selectOption({ label: ARMY });
  await shows(builder.locator(".mz-roster"), WIZARD, BOWS);
  await button(builder, "Print").click();
  await shows(builder.frameLocator("iframe").locator("body"), ARMY, WIZARD, NOTES);

  await button(builder, "Import roster").click();
  const importer = gm.locator("#maztica-roster-import");
  const rows = [
    ["Name", "AD", "AR", "Hits", "ML", "MV", marked("Column")],
    [marked("Good"), 6, 8, 1, 11, 12],
    [marked("Bad"), marked("Die"), 8, 1, 11, 12],
  ];
  await importer.locator("textarea").fill(rows.map((row) => row.join("\t")).join("\n"));
  await shows(importer.getByRole("group", { name: "Preview" }), marked("Good"), marked("Die"));
  await closeWindow(importer);
  await button(builder, "Export roster").click();
  const exporter = gm.locator("#maztica-roster-export");
  await shows(exporter, ARMY);
  await closeWindow(exporter);
  await closeWindow(builder);
});

test("names stay text in a roll with no battle, and in the welcome window", async () => {
  const sheet = await openSheet(gm, BOWS);
  await button(sheet, "Melee").click();
  const question = gm.locator("form.maztica", { has: button(gm, "Roll") });
  await shows(question, BOWS);
  await field(question, "Target").fill(marked("Target"));
  await button(question, "Roll").click();
  await shows(player.locator("#chat .mz-card"), marked("Target"));
  await closeWindow(sheet);

  await gm.evaluate(() => void game.system.api.openWelcome());
  await shows(gm.locator("#maztica-welcome"), marked("User"));
  await closeWindow(gm.locator("#maztica-welcome"));
});

test("names stay text in a ball game", async () => {
  const [team, athlete, stakes] = ["Team", "Athlete", "Stakes"].map(marked);
  await gm.locator("#scene-controls [data-tool=ballGame]").click();
  const setUp = gm.locator("#maztica-match-setup");
  await button(setUp, "Use the ready teams").click();
  await shows(setUp, "Old Heron");
  await gm.evaluate(async (name) => {
    const athletes = game.actors.filter(({ type }) => type === "athlete");
    await Actor.updateDocuments(
      athletes.map(({ id }) => ({ _id: id, name, "system.notes": name })),
    );
  }, athlete);
  await enter(setUp.locator('[name="teams.a.name"]'), team);
  await setUp.locator('[name="rules"]').selectOption("court");
  await shows(setUp, athlete);
  await enter(setUp.locator('[name="stakes.note"]'), stakes);
  await button(setUp, "Start the match").click();
  await gm.locator("#ball-step-in").click();
  await gm.locator("#ball-computer-match").click();
  await shows(player.locator("#maztica-match"), "The match goes to", team, athlete, stakes);
  await shows(player.locator("#chat .ball-card"), athlete);
  const sheet = await openSheet(gm, athlete);
  expect(await sheet.locator("textarea").inputValue()).toBe(athlete);
});
