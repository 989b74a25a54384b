import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { idOf, order, stageBattle, unitNamed } from "./support/battle.ts";
import { openTable, screenshot, type PracticeTable } from "./support/index.ts";
import { SKIRMISH, wound } from "./support/skirmish.ts";
import { button, closeWindow, field, openSheet, openTracker } from "./support/windows.ts";

const TYPED = "input:is([type=number], [type=text]):enabled";

let table: PracticeTable;
let gm: Page;

beforeAll(async () => {
  table = await openTable({ shared: true });
  gm = await table.join("gm");
  const twin = { name: "Twin", side: "b" as const, x: 40, y: 6, copyOf: "Levy" };
  await stageBattle(table, gm, { units: [...SKIRMISH, twin], at: { step: "firstMove" } });
  await gm.evaluate(async () => {
    await Actor.createDocuments(["unit", "athlete"].map((type) => ({ name: type, type })));
    await Item.create({ name: "spell", type: "spell" });
  });
});

/** Redraws every open window, as another user's change would. */
function redraw(): Promise<void> {
  return gm.evaluate(async () => {
    const windows = [...foundry.applications.instances.values()];
    const ours = windows.filter(({ element }) => element.matches(".maztica"));
    await Promise.all(ours.map((window) => window.render()));
  });
}

/** Types another acceptable value into the focused control, if it takes one, and gives it. */
async function typeOver(): Promise<{ name: string; text: string } | undefined> {
  const typed = await gm.evaluate((selector) => {
    const input = document.activeElement as HTMLInputElement;
    if (!input.matches(selector)) return undefined;
    const { name, value, min, max, type } = input;
    if (type === "text") return { name, text: /name|note/.test(name) ? "Ab" : value };
    const more = Math.max(Number(value) + 1, Number(min));
    return { name, text: String(max && more > Number(max) ? max : more) };
  }, TYPED);
  // Each key meets a redraw: the first must still replace the selection, and the rest follow it.
  for (const key of typed?.text ?? "") {
    await redraw();
    await gm.keyboard.type(key);
  }
  return typed;
}

/** Tabs through a window's fields, up to `most` of them, and expects each to keep what it got. */
async function tabThrough(window: Locator, most = 8): Promise<Record<string, string>> {
  const typed: Record<string, string> = {};
  const count = Math.min(most, await window.locator(`${TYPED}:visible`).count());
  expect(count).toBeGreaterThan(0);
  const first = window.locator(`${TYPED}:visible`).first();
  await first.focus();
  await first.selectText();
  for (let done = 0; done < count; await gm.keyboard.press("Tab")) {
    expect(await window.locator(":focus").count(), "the focus in the window").toBe(1);
    const entry = await typeOver();
    if (entry && ++done) typed[entry.name] ??= entry.text;
  }
  await table.settle();
  await redraw();
  for (const [name, text] of Object.entries(typed)) {
    expect(await window.locator(`input[name="${name}"]`).first().inputValue(), name).toBe(text);
  }
  return typed;
}

async function click(root: string, name: string, id: string): Promise<Locator> {
  await button(gm.locator(root), name).click();
  await gm.locator(id).waitFor();
  return gm.locator(id);
}

async function fromTracker(selector: string, id: string): Promise<Locator> {
  await (await openTracker(gm)).locator(selector).first().click();
  await gm.locator(id).waitFor();
  return gm.locator(id);
}

async function openBuilder(): Promise<Locator> {
  await gm.evaluate(() => game.system.api.openArmyBuilder());
  return gm.locator("#maztica-army-builder");
}

async function openRulesTable(): Promise<Locator> {
  await gm.evaluate(async () => {
    await new (game.settings.menus.get("maztica-battlesystem.rulesTable").type)().render(true);
  });
  await gm.locator("#maztica-rules-table").waitFor();
  return gm.locator("#maztica-rules-table");
}

async function openMatchSetUp(): Promise<Locator> {
  await gm.evaluate(() => game.system.api.openMatch());
  const setup = await click("#maztica-match-setup", "Use the ready teams", "#maztica-match-setup");
  await setup.locator("[name=rules]").selectOption("open");
  await setup.locator("[name$=copies]").first().waitFor();
  return setup;
}

const FORMS: Record<string, () => Promise<Locator>> = {
  "a unit's sheet": () => openSheet(gm, "unit"),
  "an athlete's sheet": () => openSheet(gm, "athlete"),
  "a spell's sheet": () => openSheet(gm, "spell"),
  "the GM's hand": () => fromTracker("[data-action=openHand]", "#maztica-hand"),
  "the battle's set-up": () => fromTracker("[data-action=setUpBattle]", "#maztica-set-up"),
  "the forecast": () => fromTracker("[data-action=forecast]", "#maztica-forecast"),
  "the match's set-up": openMatchSetUp,
  async "a free roll"() {
    await gm.evaluate(async () => void (await Actor.create({ name: "Idle", type: "unit" })));
    const sheet = await openSheet(gm, "Idle");
    await sheet.locator("[data-command=melee]").click();
    await gm.locator(".maztica-free-roll").waitFor();
    await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).close());
    return gm.locator(".maztica-free-roll");
  },
  async "the builder"() {
    const builder = await openBuilder();
    for (const place of [0, 1]) await builder.locator("[data-action=recruit]").nth(place).click();
    await builder.locator("[name^=figures]").nth(1).waitFor();
    return builder;
  },
  async "the converter"() {
    const builder = await openBuilder();
    await builder.locator("[data-action=convert]").click();
    await gm.locator("#maztica-converter").waitFor();
    await builder.evaluate(({ id }) => void foundry.applications.instances.get(id).close());
    return gm.locator("#maztica-converter");
  },
};

test.each(Object.keys(FORMS))("%s keeps what is typed and tabbed through", async (form) => {
  const window = await FORMS[form]();
  await tabThrough(window);
  await closeWindow(window);
});

test("the rules table saves each of a run of values", async () => {
  const window = await openRulesTable();
  const typed = await tabThrough(window, 3);
  const stored = await gm.evaluate(() => game.settings.get("maztica-battlesystem", "rulesTable"));
  expect(stored).toEqual(Object.fromEntries(Object.entries(typed).map(([k, v]) => [k, Number(v)])));
  await closeWindow(window);
});

test("a refused value gives way to the saved one, and an export has the edit that it ends", async () => {
  const window = await openRulesTable();
  const limit = field(window, "Usual turn limit");
  for (const text of ["9", "0", "-"]) {
    await limit.selectText();
    await gm.keyboard.type(text);
    await gm.keyboard.press("Enter");
    await table.settle();
    expect(await limit.inputValue()).toBe("9");
  }
  await gm.keyboard.type("7");
  const download = gm.waitForEvent("download");
  await button(window, "Export").click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).rules.turnLimit).toBe(7);
  await closeWindow(window);
});

test("the click that ends an edit counts, and a GM's changes to a match wait to be sent", async () => {
  const setup = await openMatchSetUp();
  for (const team of ["a", "b"]) {
    for (const [place, count] of ["5", "20", "24"].entries()) {
      const copies = setup.locator(`[data-team=${team}] [name$=copies]`).nth(place);
      await copies.click({ clickCount: 3, delay: 20, position: { x: 8, y: 8 } });
      await gm.keyboard.type(count);
    }
  }
  await button(setup, "Start the match").click({ delay: 100 });
  const match = gm.locator("#maztica-match");
  await match.locator("[data-action=stepIn]").click();
  const { players } = (await gm.evaluate(() => game.system.api.matchState())).match;
  expect(["a", "b"].map((id) => players.filter(({ team }) => team === id).length)).toEqual([
    50, 50,
  ]);
  await match.locator(".ball-step-in").waitFor();
  await tabThrough(match, 3);
  await closeWindow(match);
});

test("the importer keeps the caret in what is pasted", async () => {
  const builder = await openBuilder();
  await builder.locator("[data-action=import]").click();
  const window = gm.locator("#maztica-roster-import");
  await window.locator("textarea").fill("Name,D");
  await gm.keyboard.press("ArrowLeft");
  await redraw();
  await gm.keyboard.type("A");
  expect(await window.locator("textarea").inputValue()).toBe("Name,AD");
  await closeWindow(window);
  await closeWindow(builder);
});

test("the tracker keeps the focus on a row that changes and moves", async () => {
  const row = (await openTracker(gm)).locator(`[data-unit=${idOf("Spears")}]`);
  await row.locator("[data-action=openHand]").focus();
  await order(gm, wound("Spears", 12));
  await row.and(gm.locator(".is-gone:last-child")).waitFor();
  expect(await row.locator("[data-action=openHand]:focus").count()).toBe(1);
  expect(await gm.locator(".tracker-name").count()).toBe(SKIRMISH.length + 1);
});

test("the hand reaches a world actor's copies in battle, and closes with its token", async () => {
  const id = await gm.evaluate(async () => {
    const { sheet } = game.actors.getName("Levy");
    return (await sheet.render({ force: true })).id;
  });
  await gm.locator(`[id="${id}"] [data-action=openHand]`).click();
  const hand = gm.locator("#maztica-hand");
  await field(hand, "Acts on").selectOption({ label: "2. Twin, in battle on Field" });
  await hand.getByRole("heading", { name: "Twin" }).waitFor();
  await screenshot(gm, "hand-copies");
  await button(hand, "Apply hits").click();
  await table.settle();
  expect([(await unitNamed(gm, "Levy")).lost, (await unitNamed(gm, "Twin")).lost]).toEqual([0, 1]);

  const sheet = await openSheet(gm, "Twin");
  await gm.evaluate(async () => {
    await game.system.api.endBattle();
    await game.scenes.current.tokens.getName("Twin").delete();
  });
  await hand.waitFor({ state: "detached" });
  await sheet.waitFor({ state: "detached" });
});
