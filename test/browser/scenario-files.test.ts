import { expect, test } from "vitest";
import { openTable, screenshot } from "./support/index.ts";
import { dismissBriefing } from "./support/scenario.ts";

const FILE = `
table: { width: 48, depth: 36 }
sides: { a: { name: Lake, home: south }, b: { name: <b>Hills</b>, home: north } }
briefing: { story: "<img src=x onerror=alert(1)> & co" }
ground:
  knoll: { name: Knoll, terrain: hill, hold: true, outline: [[20, 15], [28, 15], [28, 21], [20, 21]] }
units:
  - { id: macas, side: a, troop: macaRegulars, figures: 24, frontage: 8, at: [24.013, 31] }
  - { side: a, troop: jaguarKnights, form: animal, at: [12, 31], arrives: 2 }
  - { side: a, troop: plumaweaver, at: [34, 31] }
  - { troop: hut, at: [6, 18] }
  - { id: trolls, side: b, at: [24, 5], roster: { Name: Trolls, Figures: 6, AD: 12, AR: 7, Hits: 4, ML: 13, MV: 12, Traits: Regenerates } }
`;

function choose(gm, text) {
  const file = { name: "battle.yml", mimeType: "text/plain", buffer: Buffer.from(text) };
  return gm.locator("#maztica-welcome [type=file]").setInputFiles(file);
}

function stateOn(page) {
  return page.evaluate(() => game.system.api.battleState(game.scenes.active));
}

test("a scenario file opens as a battle, and a faulty one makes nothing", async () => {
  const table = await openTable();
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
