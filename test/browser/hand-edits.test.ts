import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { battleState, idOf, order, stageBattle, unitNamed } from "./support/battle.ts";
import { expectText, selectUnit } from "./support/clicks.ts";
import { openTable, screenshot, USERS } from "./support/index.ts";
import { SKIRMISH, wound } from "./support/skirmish.ts";
import type { PracticeTable } from "./support/table.ts";
import {
  button,
  closeWindow,
  confirm,
  enter,
  expectNotice,
  field,
  openChat,
  openSheet,
} from "./support/windows.ts";

describe("hand edits in battle", () => {
  let table: PracticeTable;
  let gm: Page;
  let player: Page;

  const lastCard = (page: Page) => page.locator("#chat .mz-card").last();

  async function undoCard(words: string): Promise<void> {
    await openChat(gm);
    const card = gm.locator("#chat .mz-card", { hasText: words });
    await button(card, "Undo").click();
    await card.locator(".mz-undone").waitFor();
    await table.settle();
  }

  async function pressDelete(name: string): Promise<void> {
    await selectUnit(gm, name);
    await gm.keyboard.press("Delete");
  }

  beforeAll(async () => {
    table = await openTable({ shared: true });
    gm = await table.join("gm");
    const spells = [{ name: "Flood", uses: 1 }];
    const party = { presence: "ambush", detachedFrom: idOf("Macas") };
    await stageBattle(table, gm, {
      units: [
        ...SKIRMISH,
        { name: "Scouts", side: "b", x: 40, y: 6, system: { figures: 4 }, record: party },
        { name: "Weaver", side: "a", x: 20, y: 30, type: "hero", spells },
      ],
    });
    player = await table.join("player");
  });

  test("a player's numbers and spells are locked, and the notes are not", async () => {
    const before = await battleState(gm);
    const sheet = await openSheet(player, "Weaver");
    const open = sheet.locator(
      ":is(input, select)[name^='system.']:enabled, [data-action$=eSpell]",
    );
    await expectText(sheet, "only the GM can change");
    expect(await open.count()).toBe(0);
    await screenshot(player, "sheet-locked");
    await button(sheet, "Open Flood").click();
    const spell = player.locator(".maztica-spell");
    expect(await field(spell, "Uses in a battle").isDisabled()).toBe(true);
    await enter(spell.locator("textarea"), "Wet");
    await player.evaluate(async () => {
      const { actor } = canvas.scene.tokens.getName("Weaver");
      await actor.update({ "system.line.armor": 2 });
      await actor.items.getName("Flood").update({ "system.uses": 0 });
      await actor.createEmbeddedDocuments("Item", [{ name: "More", type: "spell" }]);
    });
    await expectNotice(player, "Weaver is in a battle");
    await table.settle();
    expect(await battleState(gm)).toEqual(before);
    const notes = () => canvas.scene.tokens.getName("Weaver").actor.items.contents[0].system.notes;
    expect(await gm.evaluate(notes)).toBe("Wet");
  });

  test("each edit of the GM's has a card, and an Undo", async () => {
    const before = await battleState(gm);
    const sheet = await openSheet(gm, "Spears");
    await enter(field(sheet, "Figures"), "30");
    await expectText(lastCard(player), "Figures: 12 → 30");
    await field(sheet, "Morale state").selectOption("shaken");
    await expectText(lastCard(player), /Morale state: .* → Shaken/);
    await closeWindow(sheet);
    await gm.evaluate(async () => {
      const spell = canvas.scene.tokens.getName("Weaver").actor.items.getName("Flood");
      await spell.update({ "system.uses": 3 });
      await spell.delete();
    });
    await expectText(lastCard(player), "The GM took Flood from Weaver.");
    await openChat(gm);
    await screenshot(gm, "hand-edits");
    for (const words of ["took Flood", "Uses in a battle: 1 → 3", "Shaken", "12 → 30"]) {
      await undoCard(words);
    }
    expect(await battleState(gm)).toEqual(before);
  });

  test("Delete asks, and in deployment takes the token away, until Undo", async () => {
    await pressDelete("Levy");
    await button(gm.locator("dialog.maztica"), "Cancel").click();
    expect(await unitNamed(gm, "Levy")).toBeDefined();
    await pressDelete("Levy");
    await confirm(gm);
    await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.size)).toBe(5);
    await undoCard("took Levy out");
    expect(await unitNamed(player, "Levy")).toMatchObject({ side: "b", presence: "present" });
  });

  test("cards keep their Undo when the GM who posted them is demoted or deleted", async () => {
    await order(gm, { type: "closeStep" });
    const successor = await table.join("gm2");
    await order(successor, wound("Macas"));
    await successor.close();
    await gm.evaluate(async (id) => {
      await game.users.get(id).update({ role: CONST.USER_ROLES.PLAYER });
    }, USERS.gm2._id);
    const authors = () => [...new Set(game.messages.contents.map(({ author }) => author?.id))];
    await expect.poll(() => player.evaluate(authors), { timeout: 9000 }).toEqual([USERS.gm._id]);
    await gm.evaluate(async (id) => {
      await game.users.get(id).update({ role: CONST.USER_ROLES.GAMEMASTER });
    }, USERS.gm2._id);
    await table.settle();
    await gm.evaluate(async (id) => {
      await game.messages.contents.at(-1).update({ author: id });
      await game.users.get(id).delete();
    }, USERS.gm2._id);
    await expect.poll(() => gm.evaluate(authors), { timeout: 9000 }).toEqual([USERS.gm._id]);
    await undoCard("Macas");
    expect((await unitNamed(player, "Macas")).lost).toBe(0);
  });

  test("a unit removed in mid-battle is in the casualty report, as is an ambush party", async () => {
    await order(gm, wound("Clubs", 3));
    await gm.evaluate(async () => void (await game.actors.getName("Clubs").delete()));
    await expectNotice(gm, "needs this actor");
    await pressDelete("Clubs");
    await screenshot(gm, "remove-unit");
    await confirm(gm);
    await expectText(lastCard(player), "The GM took Clubs out of the battle.");
    await gm.evaluate(
      async (id) => void (await canvas.scene.tokens.get(id).delete()),
      idOf("Clubs"),
    );
    await expectNotice(gm, "Already off the table");
    await gm.evaluate(() => game.system.api.endBattle());
    await expectText(
      gm.locator("#maztica-aftermath"),
      /Clubs\s+12\s+3\s+9\s+Withdr.*Macas\s+16\s+0\s+16/s,
    );
  });
});
