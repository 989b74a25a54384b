import { expect, test } from "vitest";
import { battleState, idOf, order, stageBattle, unitNamed } from "./support/battle.ts";
import { commandUnit, expectText, playUntil } from "./support/clicks.ts";
import { accessibilityFaults, openTable, screenshot, scriptDice } from "./support/index.ts";
import { button, expectNotice, field, openChat, openTracker } from "./support/windows.ts";

test("objectives are set, scored without a leak, and explained; captives are taken and reported", async () => {
  const table = await openTable({ shared: true });
  const gm = await table.join("gm");
  const system = { figures: 12, points: 1, status: { frontage: 4 } };
  await stageBattle(table, gm, {
    units: [
      { name: "Macas", side: "a", x: 24, y: 19.5, system },
      { name: "Bearers", side: "a", x: 5, y: 28, facing: 90, system },
      { name: "Levy", side: "b", x: 24, y: 16.5, system },
      { name: "Lurkers", side: "b", x: 40, y: 6, system, record: { presence: "ambush" } },
    ],
    at: { step: "firstMove" },
  });
  const player = await table.join("player");
  const [master, tracker] = [await openTracker(gm), await openTracker(player)];
  expect(await tracker.locator(".tracker-score").count()).toBe(0);

  await button(master, "Set-up").click();
  const setUp = gm.locator("#maztica-set-up");
  expect(await button(setUp, "Add an objective").isVisible()).toBe(false);
  await setUp.getByText("Objectives and captives").click();
  const row = (number) => setUp.getByRole("group", { name: `Objective ${number}` });
  const kinds = [
    "Hold ground",
    "Leave by an edge",
    "Kill a unit",
    "Take captives",
    "Break the enemy",
  ];
  for (const [at, label] of kinds.entries()) {
    await button(setUp, "Add an objective").click();
    await field(row(at + 1), "Objective").selectOption({ label });
  }
  await field(row(2), "Edge").selectOption("west");
  await field(row(2), "Score").fill("3");
  await field(row(3), "Unit").selectOption({ label: "Lurkers" });
  await button(setUp, "Save the changes").click();
  await expectNotice(gm, "Objective 1 is not complete");
  await button(row(1), "Remove this objective").click();
  await row(5).waitFor({ state: "detached" });
  expect(await accessibilityFaults(setUp)).toEqual([]);
  await screenshot(gm, "objectives-set-up");
  await button(setUp, "Save the changes").click();
  await setUp.waitFor({ state: "detached" });
  expect((await battleState(gm)).battle.objectives).toMatchObject([
    { kind: "leave", side: "a", edge: "west", share: 50, score: 3 },
    { kind: "kill", side: "a", unit: idOf("Lurkers") },
    { kind: "captives", side: null },
    { kind: "break", side: null },
  ]);

  await tracker.locator(".tracker-score summary").click();
  await commandUnit(player, "Macas", "capture");
  await screenshot(player, "objectives-map");
  await commandUnit(player, "Bearers", "marchOff", { at: [{ x: 1, y: 28 }] });
  await expectText(tracker.locator(".tracker-score summary"), "Nexal 3");
  await playUntil(gm, 1, "melee");
  await scriptDice(gm, { d6: [4, 4, 4, 1, 1, 1, 1, 1], d10: [1, 1, 1, 1, 1, 1, 1] });
  await commandUnit(player, "Macas", "melee");
  expect(await unitNamed(gm, "Levy")).toMatchObject({ lost: 3, captured: 3 });
  await screenshot(player, "objectives-score");

  // Three of the twelve figures that the player knows of, and of the GM's twenty-four.
  const broken = (root) => root.locator(".mz-score tr", { hasText: "Break 50%" }).locator("td");
  expect(await broken(tracker).allTextContents()).toEqual(["0 25%", "0 0%"]);
  expect(await broken(master).first().textContent()).toBe("0 12%");

  await order(gm, { type: "judge" });
  await button(master, "End battle").click();
  const report = gm.locator(".mz-casualties");
  await expectText(report, "Captives held: 3");
  await expectText(report, "Taken captive: 3");
  await screenshot(gm, "objectives-report");
  const card = (await openChat(player)).locator(".mz-result").first();
  await expectText(card, "Decided by the score");
  expect(await card.locator(".mz-score-total td").allInnerTexts()).toEqual(["6", "0"]);
  await screenshot(player, "objectives-result");
});
