import { expect, test } from "vitest";
import { stageBattle, unitNamed } from "./support/battle.ts";
import { clickOn, expectText, pointAt, startAiming, tip, untilDone } from "./support/clicks.ts";
import { openTable, screenshot } from "./support/index.ts";
import { field, openChat } from "./support/windows.ts";

test("terrain.effects: a GM's own kind is named in the tip and on the card, and a rampart refuses", async () => {
  const table = await openTable();
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const system = { figures: 12, status: { frontage: 4 } };
  await stageBattle(table, gm, {
    at: { step: "firstMove" },
    ground: [
      { name: "Slope", terrain: "rough", x: 6, y: 16, width: 8, depth: 2 },
      { name: "Wall", terrain: "rampart", x: 18, y: 14, width: 12, depth: 3 },
    ],
    units: [
      { name: "Macas", side: "a", x: 10, y: 20, system },
      { name: "Stormers", side: "a", x: 24, y: 20, system },
      { name: "Guards", side: "b", x: 24, y: 15.5, system },
    ],
  });

  await gm.evaluate(async () => {
    const slope = canvas.scene.regions.find(({ name }) => name === "Slope");
    await slope.behaviors.contents[0].sheet.render({ force: true });
  });
  const sheet = gm.locator(".region-behavior-config");
  await field(sheet, "Name of your own kind").fill("<b>Scree");
  await field(sheet, "MV for each inch").fill("3");
  await field(sheet, "Who can cross").selectOption({ label: "Only troops on foot" });
  await screenshot(gm, "terrain-sheet");
  await sheet.locator("button[type=submit]").click();
  await sheet.waitFor({ state: "detached" });
  await table.settle();

  await startAiming(player, "Macas", "move");
  await pointAt(player, { x: 10, y: 14 });
  await expectText(tip(player), /<b>Scree \+4″/);
  await screenshot(player, "terrain-tip");
  await untilDone(player, () => clickOn(player, { x: 10, y: 14 }));
  const { y, thisTurn } = await unitNamed(player, "Macas");
  expect(thisTurn.spent).toBeCloseTo(20 - y + 4, 1);
  await expectText(await openChat(player), /with <b>Scree \+4″/);

  await startAiming(player, "Stormers", "move");
  await pointAt(player, { x: 24, y: 15 });
  await expectText(tip(player), /Rampart.*ladders/);
  await screenshot(player, "terrain-rampart");
});
