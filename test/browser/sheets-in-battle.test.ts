import { expect, test } from "vitest";
import { battleState, stageBattle, unitNamed } from "./support/battle.ts";
import { clickOn, untilDone } from "./support/clicks.ts";
import { openTable, scriptDice } from "./support/index.ts";
import { button, closeWindow, confirm, openSheet, openTracker } from "./support/windows.ts";

const BOWS = { missile: "bow", missileAttack: "6", range: { short: 5, medium: 10, long: 15 } };
const SUMMONING = { effect: "swamp", tradition: "pluma", size: 4, range: 6, delay: 1 } as const;

test("magic, melee and missile steps are played from the sheets and the tracker", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const six = { figures: 6, status: { frontage: 6 } };
  await stageBattle(table, gm, {
    at: { step: "magic" },
    units: [
      {
        name: "Weaver",
        side: "a",
        x: 20,
        y: 26,
        type: "hero",
        spells: [{ name: "Flood", ...SUMMONING }],
      },
      { name: "Archers", side: "a", x: 12, y: 20, system: { ...six, line: BOWS } },
      { name: "Macas", side: "a", x: 28, y: 18, system: six },
      { name: "Spears", side: "b", x: 28, y: 17, system: six },
      { name: "Clubs", side: "b", x: 12, y: 16, system: six },
    ],
  });
  const player = await table.join("player");
  const tracker = await openTracker(player);

  const weaver = await openSheet(player, "Weaver");
  expect(await weaver.locator(".sheet-spells").textContent()).toContain("1 of 1 left");
  expect(await button(weaver, "Melee").getAttribute("aria-disabled")).toBe("true");
  await button(weaver, "Cast: Flood").click();
  await weaver.locator(".window-content").waitFor({ state: "hidden" });
  await untilDone(player, () => clickOn(player, { x: 20, y: 22 }));
  await weaver.locator(".window-title").dblclick();
  await weaver.getByText("Flood takes effect in the magic step of turn 2").waitFor();
  await weaver.getByText("0 of 1 left").waitFor();
  await closeWindow(weaver);

  // Each side's six dice all miss, and then three of the archers' six hit and none is saved.
  await scriptDice(gm, { d6: Array(12).fill(1) }, { d6: [4, 4, 4, 1, 1, 1], d10: [1, 1, 1, 1, 1] });
  await untilDone(player, () => button(tracker, "Resolve all melees").click());
  expect((await battleState(gm)).battle.step).toBe("missile");

  const archers = await openSheet(player, "Archers");
  await button(archers, "Shoot").click();
  await archers.locator(".window-content").waitFor({ state: "hidden" });
  await untilDone(player, () => clickOn(player, "Clubs"));
  expect((await unitNamed(gm, "Clubs")).lost).toBe(3);

  await button(await openTracker(gm), "Judge").click();
  await confirm(gm);
  await tracker.getByRole("heading", { name: "Victory: Nexal" }).waitFor();
});
