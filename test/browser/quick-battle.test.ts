import { expect, test } from "vitest";
import { generateBattle } from "../../module/scenario/quick/quick-battle.ts";
import { compendium } from "../../tools/content/bundled.ts";
import { battleState } from "./support/battle.ts";
import { accessibilityFaults, openTable, screenshot } from "./support/index.ts";
import { dismissBriefing } from "./support/scenario.ts";
import { expectNotice } from "./support/windows.ts";

test("a quick battle from the welcome window is the one that the package gives for its terms", async () => {
  const table = await openTable({ greets: true });
  const gm = await table.join("gm");
  const welcome = gm.locator("#maztica-welcome");
  await welcome.locator("[data-action=quick]").click();
  await welcome.locator(".mz-seating [name=b]").selectOption({ label: "Gamemaster" });
  const form = welcome.locator(".mz-quick");
  await form.locator("[name=b]").selectOption("Viperhand");
  await form.locator("[name=landscape]").selectOption("river");
  await form.locator("[name=points]").fill("7");
  await gm.keyboard.press("Tab");
  await expectNotice(gm, "500");
  await expect.poll(() => form.locator("[name=points]").inputValue()).toBe("1000");
  await screenshot(gm, "quick-battle");
  expect(await accessibilityFaults(welcome)).toEqual([]);
  // The click on Play is what ends this edit.
  await form.locator("[name=seed]").fill("12");
  await form.locator("[data-action=playQuick]:not([data-solo])").click();
  await dismissBriefing(gm);
  await table.settle();

  const file = generateBattle({ b: "Viperhand", landscape: "river", seed: 12 }, compendium());
  const { battle, units, ground } = await battleState(gm);
  expect(file.sides.b.name).toEqual({ en: "Viperhand", cn: "蝰蛇之手" });
  expect(units.map(({ side, profile }) => [side, profile.figures])).toEqual(
    file.units.map(({ side, figures }) => [side, figures]),
  );
  expect(ground.map(({ terrain }) => terrain)).toEqual(
    Object.values(file.ground).map(({ terrain }) => terrain),
  );
  expect(battle.objectives[0]).toMatchObject({ kind: "hold", ground: ground[0].id });
  await screenshot(gm, "quick-battle-table");
});
