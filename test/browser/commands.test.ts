import { expect, test } from "vitest";
import { battleState, idOf, order, unitNamed } from "./support/battle.ts";
import * as clicks from "./support/clicks.ts";
import { screenshot } from "./support/index.ts";
import { battlesInSharedTabs } from "./support/shared-tabs.ts";
import { expectNotice, openChat } from "./support/windows.ts";

const { commandButton, commandUnit, expectText, pointAt, startAiming, tip, untilDone } = clicks;

const BOWS = { missile: "bow", missileAttack: "6", range: { short: 5, medium: 10, long: 15 } };

/** Twelve figures, 4" wide and 3" deep, who pass every check. */
function block(status: object = {}, line: object = {}): object {
  return { figures: 12, line: { morale: 20, ...line }, status: { frontage: 4, ...status } };
}

const battle = battlesInSharedTabs(3);

test("a turn by clicking: rally, standing fire, hold, pass-by, landing, and a hut attacked", async () => {
  const eagles = {
    ...block({ form: "animal", altitude: "low" }),
    ...{ figures: 4, hits: 9, knighthood: "eagle", animal: { fly: 24, attack: "8", morale: 20 } },
  };
  const hut = { structure: "hut", hits: 99, base: { width: 3, depth: 3 } };
  const { gm, player } = await battle({
    at: { step: "firstMove" },
    units: [
      { name: "Runaways", side: "a", x: 6, y: 26, facing: 0, system: block({ morale: "routed" }) },
      { name: "Archers", side: "a", x: 13, y: 24, system: block({}, BOWS) },
      { name: "Wreckers", side: "a", x: 19, y: 24, system: block() },
      { name: "Hut", side: null, x: 19, y: 21, type: "building", system: hut },
      { name: "Eagles", side: "a", x: 25, y: 13, type: "knight", system: eagles },
      { name: "Prey", side: "b", x: 25, y: 12, system: { ...block(), hits: 9 } },
      { name: "Foes", side: "b", x: 12, y: 10, system: block() },
    ],
  });
  const chat = player.locator("#chat .mz-card");

  await commandUnit(player, "Runaways", "rally");
  expect((await unitNamed(player, "Runaways")).morale).toBe("shaken");
  await expectText(chat, /\+2\s+Mazticans rallying/);
  await screenshot(player, "rally");

  await commandUnit(player, "Archers", "fireAtWill");
  await screenshot(player, "fire-at-will");
  await commandUnit(player, "Archers", "hold");
  expect(await clicks.reasonOn(commandButton(player, "move"))).toMatch(/cannot move again/);

  await clicks.selectUnit(player, "Eagles");
  expect(await clicks.reasonOn(commandButton(player, "descend"))).toMatch(/Prey/);
  await startAiming(player, "Eagles", "passBy");
  await pointAt(player, { x: 25, y: 11 });
  await expectText(tip(player), /Prey[^]*×½/);
  await screenshot(player, "pass-by");
  await untilDone(player, () => clicks.clickOn(player, { x: 25, y: 11 }));
  await commandUnit(player, "Eagles", "move", { at: [{ x: 27, y: 5 }] });
  await commandUnit(player, "Eagles", "descend");
  expect(await unitNamed(player, "Eagles")).toMatchObject({
    altitude: "landed",
    thisTurn: { passedBy: true },
  });

  await clicks.playUntil(gm, 1, "secondMove");
  await commandUnit(gm, "Foes", "move", { at: [{ x: 12, y: 15 }] });
  expect((await unitNamed(gm, "Archers")).thisTurn.shots).toBe(1);

  await clicks.playUntil(gm, 1, "melee");
  await startAiming(player, "Wreckers", "batter");
  await pointAt(player, "Hut");
  await expectText(tip(player), /Hut/);
  await screenshot(player, "batter");
  await untilDone(player, () => clicks.clickOn(player, "Hut"));
  expect((await unitNamed(player, "Hut")).wounds).toBeGreaterThan(0);
});

test("turn.steps: a player can take back done, but not a move that met an ambush", async () => {
  const { table, gm, player } = await battle({
    units: [
      { name: "Macas", side: "a", x: 20, y: 24, system: block() },
      { name: "Foes", side: "b", x: 20, y: 10, system: block() },
      { name: "Lurkers", side: "b", x: 20, y: 17, system: block(), record: { presence: "ambush" } },
      {
        name: "Stalkers",
        side: "b",
        x: 30,
        y: 17,
        system: block(),
        record: { presence: "ambush" },
      },
    ],
  });
  await untilDone(player, () => player.locator("#combat [data-order*=endStep]").click());
  const resume = player.getByRole("button", { name: "Not done yet: Nexal" });
  await resume.waitFor();
  await screenshot(player, "not-done");
  await untilDone(player, () => resume.click());
  expect((await battleState(player)).battle.done).toEqual([]);
  await expectText(player.locator("#chat .mz-card"), "Nexal: not done after all.");

  await clicks.playUntil(gm, 1, "firstMove");
  await table.settle();
  const undo = () => player.evaluate(() => game.system.api.undo());
  const advance = (y: number) =>
    order(player, { type: "move", unit: idOf("Macas"), to: { x: 20, y } });
  await advance(23);
  await order(gm, { type: "spring", unit: idOf("Stalkers"), facing: 90 });
  await table.settle();
  await (
    await openChat(player)
  )
    .locator(".mz-card", { hasText: "Macas advanced" })
    .getByRole("button", { name: /Undo/ })
    .first()
    .click();
  await expectNotice(player, "play has moved on");
  await advance(15);
  expect(await undo()).toMatchObject({
    done: false,
    reason: expect.stringMatching(/found an ambush/),
  });
  expect((await unitNamed(player, "Lurkers")).presence).toBe("present");
});
