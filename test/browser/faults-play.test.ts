import type { Page } from "playwright-core";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import type { Order } from "../../module/rules/battle/orders.ts";
import {
  battleState,
  expectAgreement,
  idOf,
  order,
  stageBattle,
  unitNamed,
  type BattlePlan,
} from "./support/battle.ts";
import { selectUnit } from "./support/clicks.ts";
import { openTable, screenshot, seedDice, type PracticeTable } from "./support/index.ts";
import { moveTo, ordersLogged, SKIRMISH, wound } from "./support/skirmish.ts";
import { button, expectNotice, inChat, openTracker } from "./support/windows.ts";

const DONE = { done: true };

function refused(words: string): object {
  return { done: false, reason: expect.stringContaining(words) };
}

describe("faults in play", () => {
  let table: PracticeTable;
  let gm: Page;
  let player: Page;
  let enemy: Page;
  let scenes = 0;

  const stage = (plan: Partial<BattlePlan> = {}): Promise<string> =>
    stageBattle(table, gm, { units: SKIRMISH, scene: `Field ${++scenes}`, ...plan });

  /** The GM's edit of a unit's sheet. */
  async function editByHand(name: string, changes: object): Promise<void> {
    await gm.evaluate(
      async ({ name, changes }) => {
        await game.scenes.active.tokens.getName(name).actor.update(changes);
      },
      { name, changes },
    );
    await table.settle();
  }

  async function clearChat(): Promise<void> {
    await gm.evaluate(async () => {
      await ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id));
    });
  }

  beforeAll(async () => {
    table = await openTable({ shared: true });
    gm = await table.join("gm");
    player = await table.join("player");
    enemy = await table.join("player2");
    await seedDice(gm, 11);
  });

  afterEach(async () => {
    await expectAgreement(table, gm, player, enemy);
    await clearChat();
  });

  test("a double click applies an order once", async () => {
    await stage({ at: { step: "firstMove" } });
    const turn: Order = { type: "face", unit: idOf("Spears"), turn: "left" };
    await player.evaluate(
      (it) => Promise.all([it, it].map((it) => game.system.api.giveOrder(it))),
      turn,
    );
    expect((await unitNamed(player, "Spears")).facing).toBe(90);

    // The second click comes after the answer, when the button already ends the next step.
    const close = (await openTracker(gm)).locator("[data-action=closeStep]");
    await close.hover();
    await gm.mouse.down();
    await gm.mouse.up();
    await gm.waitForFunction(() => game.combat.system.step === "secondMove");
    await table.settle();
    await close.hover();
    await gm.mouse.down({ clickCount: 2 });
    await gm.mouse.up({ clickCount: 2 });
    await table.settle();
    expect((await battleState(gm)).battle.step).toBe("secondMove");
    expect(await ordersLogged(gm)).toBe(2);
  });

  test("two players' orders both go through, unless they are for one unit", async () => {
    await stage();
    const both = [order(player, moveTo("Spears", 10, 30)), order(enemy, moveTo("Macas", 14, 4))];
    expect(await Promise.all(both)).toEqual([DONE, DONE]);
    const rivals = [moveTo("Clubs", 32, 30), moveTo("Clubs", 36, 30)];
    const answers = await player.evaluate(
      (orders) => Promise.all(orders.map((it) => game.system.api.giveOrder(it))),
      rivals,
    );
    expect(answers).toEqual([DONE, refused("moved on")]);
    expect((await battleState(enemy)).units.map(({ x }) => x)).toEqual([10, 32, 14, 30]);
    expect(await ordersLogged(gm)).toBe(3);
  });

  test("a player cannot order another's unit, out of turn, or as the GM", async () => {
    await stage({ at: { step: "firstMove" } });
    await order(player, moveTo("Spears", 12, 26));
    const before = table.dump();
    const notYours = refused("not yours to give");
    expect(await order(enemy, moveTo("Clubs", 30, 26))).toEqual(notYours);
    expect(await order(enemy, { type: "endStep", side: "a" })).toEqual(notYours);
    expect(await order(enemy, moveTo("Macas", 12, 8))).toEqual(refused("belongs to Nexal"));
    expect(await order(enemy, moveTo("Macas", 12, 8), { overrule: true })).toEqual(notYours);
    expect(await order(player, wound("Spears"))).toEqual(notYours);
    expect(await order(player, { type: "closeStep" })).toEqual(notYours);
    expect(await player.evaluate(() => game.system.api.endBattle())).toEqual(notYours);
    expect(await enemy.evaluate(() => game.system.api.undo())).toEqual(refused("nothing to undo"));
    expect(await enemy.locator("#chat [data-undo]").count()).toBe(0);
    const nonsense = [{ type: "dance" }, moveTo("Clubs", NaN, 1), { type: "wheel" }, null];
    for (const bad of nonsense) {
      expect(await order(player, bad as Order)).toEqual(refused("makes no sense"));
    }
    expect(table.dump()).toEqual(before);
  });

  test("the GM is offered to overrule a refusal", async () => {
    await stage({ at: { step: "firstMove" } });
    await selectUnit(gm, "Macas");
    await gm.keyboard.press("ArrowDown");
    const dialog = gm.locator(".mz-overrule");
    await dialog.getByText("This step belongs to Nexal.").waitFor();
    await screenshot(dialog, "overrule");
    await button(dialog, "Overrule").click();
    await inChat(enemy, (chat) => chat.getByText("Overruled by the GM").waitFor());
    expect((await unitNamed(enemy, "Macas")).y).toBeGreaterThan(6);
  });

  test("Undo never overwrites a hand edit, nor puts a unit on top of another", async () => {
    await stage();
    await order(gm, wound("Spears", 2));
    await editByHand("Spears", { "system.status.lost": 7 });
    const size = () => game.scenes.active.tokens.getName("Spears").toObject();
    expect(await player.evaluate(size)).toMatchObject({ width: 5, height: 1 });
    await inChat(gm, (chat) => button(chat, "Undo").first().click());
    await expectNotice(gm, "changed again since");
    expect((await unitNamed(gm, "Spears")).lost).toBe(7);

    await order(gm, wound("Clubs", 2));
    await editByHand("Clubs", { "system.line.armor": 3 });
    await inChat(gm, (chat) => button(chat, "Undo").nth(2).click());
    await table.settle();
    expect(await unitNamed(gm, "Clubs")).toMatchObject({
      lost: 0,
      profile: { line: { armor: 3 } },
    });

    await order(enemy, moveTo("Macas", 20, 6));
    await order(enemy, moveTo("Levy", 12, 6));
    await table.settle();
    await inChat(enemy, (chat) => button(chat, "Undo").first().click());
    await expectNotice(enemy, "another unit now stands");
  });

  test("play goes on when a token, an actor, a Region or the chat log is deleted", async () => {
    const marsh = { name: "Marsh", terrain: "swamp", x: 24, y: 20, width: 12, depth: 6 } as const;
    const units = [
      ...SKIRMISH,
      { name: "Quarry", side: "b", x: 12, y: 18, system: { figures: 8 } },
      { name: "Strays", side: "b", x: 42, y: 6 },
    ] as BattlePlan["units"];
    await stage({ units, ground: [marsh], at: { step: "charge" } });
    const charge: Order = { type: "declareCharge", unit: idOf("Spears"), target: idOf("Quarry") };
    await editByHand("Spears", { "system.line.morale": 20 });
    expect(await order(player, charge)).toEqual(DONE);
    await order(gm, wound("Strays"));

    await gm.evaluate(async () => {
      const { tokens, regions } = game.scenes.active;
      await tokens.getName("Quarry").delete({ noHook: true });
      await game.actors.getName("Strays").delete({ noHook: true });
      await regions.getName("Marsh").delete();
    });
    await table.settle();
    expect(await battleState(player)).toMatchObject({ ground: [], units: { length: 4 } });
    expect(await order(gm, wound("Quarry"))).toEqual(refused("no longer in this world"));
    expect(await gm.evaluate(() => game.system.api.undo())).toEqual(refused("changed again"));

    await order(gm, { type: "closeStep" });
    await clearChat();
    expect(await gm.evaluate(() => game.system.api.undo())).toEqual(DONE);
    while ((await battleState(gm)).battle.turn === 1) {
      expect(await order(gm, { type: "closeStep" })).toEqual(DONE);
    }
    expect(await gm.evaluate(() => game.system.api.endBattle())).toEqual(DONE);
  });

  test("two tokens of one actor fare apart, linked or not, and on either side", async () => {
    await stage({
      units: [
        { name: "Twin", side: "a", x: 10, y: 28, linked: true },
        { name: "Linked", side: "a", x: 24, y: 28, linked: true, copyOf: "Twin" },
        { name: "Mirror", side: "b", x: 10, y: 6, copyOf: "Twin" },
      ],
    });
    await order(gm, wound("Twin", 3));
    await order(gm, wound("Mirror", 1));
    await table.settle();
    expect((await battleState(player)).units.map(({ lost }) => lost)).toEqual([3, 0, 1]);
    const owned = () => game.scenes.active.tokens.contents.map(({ actor }) => actor.isOwner);
    expect(await player.evaluate(owned)).toEqual([true, true, false]);
    expect(await enemy.evaluate(owned)).toEqual([false, false, true]);
  });

  test("two battles on two scenes keep apart, whichever is viewed", async () => {
    const here = await stage({ at: { step: "firstMove" } });
    const there = await stage({ at: { step: "firstMove" } });
    const answers = await Promise.all([
      order(player, moveTo("Spears", 12, 24), { scene: here }),
      order(gm, { type: "closeStep" }, { scene: there }),
    ]);
    expect(answers).toEqual([DONE, DONE]);
    await table.settle();
    expect((await unitNamed(enemy, "Spears", here)).y).toBe(24);
    expect((await unitNamed(enemy, "Spears", there)).y).toBe(28);

    expect(await player.evaluate((scene) => game.system.api.undo(scene), here)).toEqual(DONE);
    await gm.evaluate((scene) => game.system.api.endBattle(scene), here);
    expect(await battleState(gm, here)).toBeNull();
    expect((await battleState(gm, there)).battle.step).toBe("secondMove");
  });
});
