import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { order } from "./support/battle.ts";
import { openTable, screenshot, USERS } from "./support/index.ts";
import { dismissBriefing } from "./support/scenario.ts";

const FILE = `
table: { width: 48, depth: 36 }
sides: { a: { name: Lake, home: south }, b: { name: <b>Hills</b>, home: north } }
briefing: { story: "<img src=x onerror=alert(1)> & co" }
ground:
  knoll: { name: Knoll, terrain: hill, hold: true, outline: [[20, 15], [28, 15], [28, 21], [20, 21]] }
  moat: { terrain: swamp, zone: b, own: { name: Mire, cost: 4 }, rings: [[[2, 1], [46, 1], [46, 9], [2, 9]], [[4, 3], [8, 3], [8, 6]]] }
units:
  - { id: macas, side: a, troop: macaRegulars, figures: 24, frontage: 8, at: [24.013, 31] }
  - { side: a, troop: jaguarKnights, form: animal, at: [12, 31], arrives: 2 }
  - { side: a, troop: plumaweaver, at: [34, 31] }
  - { troop: hut, at: [6, 18] }
  - { id: trolls, side: b, at: [24, 5], roster: { Name: Trolls, Figures: 6, AD: 12, AR: 7, Hits: 4, ML: 13, MV: 12, Traits: Regenerates } }
`;

const EXTRAS = `
  - { side: b, troop: eagleLord, at: [30, 5], command: wings }
  - { id: lodge, troop: hut, at: [40, 18] }
  - { side: a, troop: macaRegulars, figures: 4, at: [40, 30], inside: lodge }
  - { side: a, troop: plumaweaver, at: [28.7, 31], joins: macas }
picture: systems/maztica-battlesystem/assets/maps/starter.svg
light: night
commands: { wings: { side: b, name: Wings, colour: pink } }
objectives: [{ kind: kill, unit: trolls, score: 2 }, { kind: captives }]
`;

/** Two people, so that the computer does not start to deploy. */
async function seatPeople(gm) {
  await gm.getByLabel("Side 1 is played by").selectOption(USERS.player._id);
  await gm.getByLabel("Side 2 is played by").selectOption(USERS.gm._id);
}

function choose(gm, text) {
  const file = { name: "battle.yml", mimeType: "text/plain", buffer: Buffer.from(text) };
  return gm.locator("#maztica-welcome [type=file]").setInputFiles(file);
}

function stateOn(page) {
  return page.evaluate(() => game.system.api.battleState(game.scenes.active));
}

test("a scenario file opens as a battle, and a faulty one makes nothing", async () => {
  const table = await openTable({ greets: true });
  const gm = await table.join("gm");
  for (const [text, cause] of [
    [`format: 9\n${FILE}`, "A newer Maztica Battlesystem wrote this file"],
    [FILE + "#".repeat(2 ** 20), "larger than 1 MB"],
    [FILE.replace("frontage: 8", "frontage: 25"), "units[0].frontage: It is 25"],
  ]) {
    await choose(gm, text);
    await gm.locator("#notifications li", { hasText: cause }).waitFor();
  }
  expect(await gm.evaluate(() => game.actors.size)).toBe(0);

  await seatPeople(gm);
  await choose(gm, FILE);
  await gm.locator("#maztica-briefing", { hasText: "<img src=x onerror=alert(1)> & co" }).waitFor();
  await dismissBriefing(gm);
  await table.settle();
  await screenshot(gm, "scenario-file");
  const opened = await stateOn(gm);
  expect(opened.battle.sides.b.name).toBe("<b>Hills</b>");
  expect(opened.battle.groundToHold).toEqual([opened.ground[0].id]);
  expect(opened.units).toMatchObject([
    { x: 24.013, y: 31, frontage: 8, facing: 180 },
    { form: "animal", presence: "reserve", arrives: 2 },
    { name: "Plumaweaver" },
    { side: null },
    { name: "Trolls", profile: { figures: 6, hits: 4 } },
  ]);
});

test("a saved battle opens again as the same battle", async () => {
  const table = await openTable({ greets: true });
  const gm = await table.join("gm");
  await seatPeople(gm);
  await choose(gm, FILE + EXTRAS);
  await dismissBriefing(gm);
  await gm.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.contents[0];
    await actor.update({ "system.status.lost": 3, "system.line.morale": 15 });
    const effects = [{ stat: "morale", value: -1, when: { light: "day" } }];
    await actor.createEmbeddedDocuments("Item", [
      { name: "Shy: 1 #x", type: "ability", system: { effects } },
      { name: "Hail", type: "spell", system: { attack: "2d6", range: 7.5 } },
    ]);
  });
  await table.settle();
  const before = await stateOn(gm);
  const [macas, lodge, garrison, hero] = [0, 6, 7, 8].map((at) => before.units[at]);
  expect(garrison).toMatchObject({ x: 40, y: 18, inside: { building: lodge.id } });
  expect(macas.heroes).toEqual([hero.id]);
  expect(await gm.evaluate(() => game.scenes.active.background.src)).toMatch(/starter.svg$/);
  const download = gm.waitForEvent("download");
  await gm.getByRole("button", { name: "Save as scenario" }).click();
  const text = readFileSync(await (await download).path(), "utf8");

  await gm.evaluate(() => game.system.api.openWelcome());
  await seatPeople(gm);
  await choose(gm, text);
  await dismissBriefing(gm);
  await table.settle();
  expect(await gm.evaluate(() => game.scenes.size)).toBe(2);
  expect(await gm.evaluate(() => game.scenes.active.background.src)).toMatch(/starter.svg$/);
  before.units[0].lostBefore = 3;
  expect(await stateOn(gm)).toEqual(before);
});

test("each player orders their own command, and the computer leads an ally", async () => {
  const table = await openTable({ greets: true });
  const gm = await table.join("gm");
  await seatPeople(gm);
  await choose(gm, FILE);
  await dismissBriefing(gm);
  const [macas, , weaver] = (await stateOn(gm)).units;
  await gm.locator(".tracker-footer [data-action=setUpBattle]").click();
  const setUp = gm.locator("#maztica-commands");
  await setUp.locator("summary").click();
  await setUp.locator("#maztica-add-command-a").click();
  await setUp.getByLabel("Name", { exact: true }).fill("<i>Weavers</i>");
  await gm.keyboard.press("Tab");
  await setUp.getByLabel("Led by").selectOption(USERS.player2._id);
  await setUp.getByLabel(weaver.name).selectOption({ label: "<i>Weavers</i>" });
  await setUp.scrollIntoViewIfNeeded();
  await screenshot(gm, "commands-set-up");
  await gm.locator("#maztica-set-up [type=submit]").click();
  await setUp.waitFor({ state: "detached" });

  const ally = await table.join("player2");
  await dismissBriefing(ally);
  const turn = (unit) => ({ type: "deploy", unit: unit.id, x: unit.x, y: 32, facing: 180 });
  expect((await order(ally, turn(macas))).done).toBe(false);
  expect((await order(ally, { type: "endStep", side: "a" })).done).toBe(false);
  expect((await order(ally, turn(weaver))).done).toBe(true);
  await screenshot(ally, "commands-player");
  await ally.getByRole("button", { name: "Finish deploying: <i>Weavers</i>" }).click();
  await ally.locator(".tracker-acting", { hasText: "Waiting for" }).waitFor();
  await ally.getByRole("button", { name: "Not done yet: <i>Weavers</i>" }).click();
  await table.settle();
  await gm.getByRole("button", { name: "Finish deploying: Lake (main body)" }).click();
  await table.settle();
  await gm.getByRole("button", { name: "Finish deploying: <b>Hills</b>" }).click();
  await table.settle();
  expect((await stateOn(gm)).battle.step).toBe("deployment");

  await gm.locator(".tracker-footer [data-action=setUpBattle]").click();
  await setUp.getByLabel("Led by").selectOption("computer");
  await gm.evaluate(() => game.togglePause(true));
  await gm.locator("#maztica-set-up [type=submit]").click();
  // The computer ends its own step, so nobody is offered that.
  await gm.locator(".tracker-command", { hasText: "Computer" }).waitFor();
  expect(await gm.getByRole("button", { name: "Finish deploying" }).count()).toBe(0);
  await gm.evaluate(() => game.togglePause(false));
  await gm.waitForFunction(() => game.system.api.battleState().battle.turn === 1);
  await ally.locator(".tracker-latest", { hasText: /Deployment.*done/s }).waitFor();
});
