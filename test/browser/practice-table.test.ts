import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { openTable, scriptDice, type PracticeTable, USERS } from "./support/index.ts";

describe("the practice table, under a route prefix", () => {
  let table: PracticeTable;
  let gm: Page;
  let player: Page;

  beforeAll(async () => {
    table = await openTable({ shared: true, routePrefix: "vtt" });
    gm = await table.join("gm");
    player = await table.join("player");
    await gm.evaluate(async (playerId) => {
      const ownership = { [playerId]: 3 };
      const own = await Actor.create({ name: "Own", type: "unit", ownership });
      const foreign = await Actor.create({ name: "Foreign", type: "unit" });
      const tokens = [own, own, foreign].map(({ id }, i) => ({ name: `T${i}`, actorId: id }));
      await Scene.create({ name: "Field", padding: 0, width: 1000, height: 1000, tokens });
    }, USERS.player._id);
    await table.settle();
  });

  test("gives each unlinked token its own actor, over the base actor", async () => {
    await player.evaluate(async () => {
      const { actor } = game.scenes.getName("Field").tokens.getName("T0");
      await actor.update({ "flags.world.hurt": 2 });
      await actor.createEmbeddedDocuments("Item", [{ name: "Own spell", type: "spell" }]);
    });
    await gm.evaluate(() => game.actors.getName("Own").update({ "flags.world.base": 1 }));
    await table.settle();

    const read = () =>
      ["T0", "T1"].map((name) => {
        const { actor } = game.scenes.getName("Field").tokens.getName(name);
        return [actor.flags.world, actor.items.size, fromUuidSync(actor.uuid) === actor];
      });
    const expected = [
      [{ base: 1, hurt: 2 }, 1, true],
      [{ base: 1 }, 0, true],
    ];
    expect(await gm.evaluate(read)).toEqual(expected);
    await table.reload(player);
    expect(await player.evaluate(read)).toEqual(expected);
  });

  test.each([
    `game.actors.getName("Foreign").update({ name: "Mine" })`,
    `game.scenes.getName("Field").tokens.getName("T2").actor.update({ name: "Mine" })`,
    `game.scenes.getName("Field").tokens.getName("T2").update({ x: 5 })`,
    `game.scenes.getName("Field").tokens.getName("T0").delete()`,
    `Actor.create({ name: "New", type: "unit" })`,
    `ChatMessage.create({ content: "Hello", author: "${USERS.gm._id}" })`,
  ])("refuses a player's %s", async (code) => {
    const before = table.dump();
    await expect(player.evaluate(code)).rejects.toThrow("lacks permission");
    expect(table.dump()).toEqual(before);
    table.takeErrors();
  });

  test.each([
    [`game.tours`, "does not model game.tours"],
    [`game.actors.getName("Own").statuses`, "does not model Document.statuses"],
    [`game.actors.getName("Own").update({ "flags.world.-=base": null })`, "do not share"],
    [`game.scenes.getName("Field").tokens.getName("T0").update({ delta: {} })`, "do not share"],
    [
      `game.scenes.getName("Field").createEmbeddedDocuments("MeasuredTemplate", [{}])`,
      "do not share",
    ],
    [`ChatMessage.create({ content: "Hello" }, { rollMode: "gmroll" })`, "do not share"],
    [`game.i18n.localize("TYPES.Actor.dragon")`, "translation"],
  ])("throws on %s", async (code, message) => {
    await expect(gm.evaluate(code)).rejects.toThrow(message);
  });

  test("rounds a token's place and size, and lets preMoveToken cancel a move", async () => {
    const places = await gm.evaluate(async () => {
      const token = game.scenes.getName("Field").tokens.getName("T1");
      const place = () => ["x", "y", "width", "rotation"].map((key) => token._source[key]);
      await token.update({ x: 10.6, y: 20.2, width: 1.3, rotation: -90 });
      const rounded = place();
      Hooks.once("preMoveToken", () => false);
      return [rounded, await token.move({ x: 500 }), place()];
    });
    expect(places).toEqual([[11, 20, 1.5, 270], false, [11, 20, 1.5, 270]]);
  });

  test("carries scripted dice to another tab on a message, in one wave", async () => {
    await scriptDice(gm, { d6: [1, 6] }, { d10: [7] });
    const { requests, waves } = await table.measure(gm, () =>
      gm.evaluate(async () => {
        const rolls = [await new Roll("2d6 + 1d10 - 2").evaluate()];
        await Promise.all([
          ChatMessage.create({ rolls }),
          Folder.create({ name: "A", type: "Actor" }),
        ]);
      }),
    );
    expect([requests.length, waves]).toEqual([2, 1]);
    expect(await player.evaluate(() => game.messages.contents.at(-1).rolls[0].total)).toBe(12);
  });

  test("imports an Adventure with its ids, and over itself the second time", async () => {
    const outcome = await gm.evaluate(async () => {
      const _id = "adventureActor01";
      const adventure = new Adventure({ name: "Tale", actors: [{ _id, name: "A", type: "unit" }] });
      const bringIn = async () => adventure.importContent(await adventure.prepareImport());
      const [actor] = (await bringIn()).created.Actor;
      await actor.update({ name: "Renamed" });
      return [actor.id, (await bringIn()).updated.Actor[0] === actor, actor.name];
    });
    expect(outcome).toEqual(["adventureActor01", true, "A"]);
  });

  test("keeps only the writes that a tab made before it was cut off", async () => {
    const dropped = table.dropAfterWrites(gm, 2);
    await gm.evaluate(() => {
      for (const name of ["1", "2", "3"]) void JournalEntry.create({ name });
    });
    await dropped;
    await table.settle();
    expect(await player.evaluate(() => game.users.activeGM)).toBeNull();

    await table.reconnect(gm);
    expect(await gm.evaluate(() => game.journal.map(({ name }) => name))).toEqual(["1", "2"]);
    expect(await player.evaluate(() => game.users.activeGM.id)).toBe(USERS.gm._id);
  });
});

test("a new world opens on the starter scenario, which a player then sees too", async () => {
  const table = await openTable({ scenario: "starter" });
  const gm = await table.join("gm");
  await gm.waitForFunction(() => game.combats.size === 1);
  const player = await table.join("player");
  expect(await player.evaluate(() => canvas.scene.id)).toBe(table.dump().Combat[0].scene);
});
