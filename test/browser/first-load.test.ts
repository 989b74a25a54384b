import { expect, test } from "vitest";
import { openTable } from "./support/index.ts";
import { scriptLoaded } from "./support/script-loaded.ts";
import { expectNotice } from "./support/windows.ts";

test("the scene that Foundry gives a new world does not keep the welcome window away", async () => {
  const table = await openTable({ greets: true });
  const gm = await table.join("gm");
  const reloadWithScene = async (_id: string): Promise<number> => {
    await gm.evaluate(async (_id) => {
      await Scene.create({ _id, name: "A scene" }, { keepId: true });
    }, _id);
    await table.reload(gm);
    return gm.locator("#maztica-welcome").count();
  };
  expect(await reloadWithScene("NUEDEFAULTSCENE0")).toBe(1);
  expect(await reloadWithScene("theGamemasters00")).toBe(0);
});

test("a new world's GM loads at most 205 kB of the system's script", async () => {
  const kilobytes = await scriptLoaded(await openTable({ greets: true }), "gm");
  expect(kilobytes).toBeGreaterThan(0);
  expect(kilobytes).toBeLessThanOrEqual(205);
});

test("an actor made with a picture gets our token, and one with its own token keeps it", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const tokens = await gm.evaluate(async () => {
    const img = "systems/maztica-battlesystem/assets/emblems/bow.svg";
    const prototypeToken = { texture: { src: img }, displayName: 50, width: 7 };
    const actors = await Actor.createDocuments([
      { name: "Archers", type: "unit", img, system: { figures: 12, status: { frontage: 4 } } },
      { name: "Keeper", type: "athlete", img },
      { name: "Guard", type: "unit", img, prototypeToken },
    ]);
    return actors.map((actor) => actor.prototypeToken.toObject());
  });
  expect(tokens).toMatchObject([
    { width: 4, height: 3, displayName: 30 },
    { actorLink: true },
    { width: 7, displayName: 50 },
  ]);
});

test("an army is deployed on a table of its own, not on the scene that Foundry made", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    await Scene.create({ _id: "NUEDEFAULTSCENE0", name: "Foundry" }, { keepId: true });
    const { id: folder } = await Folder.create({ name: "Nexal", type: "Actor" });
    await Actor.create({ name: "Spears", type: "unit", folder });
    await game.system.api.openArmyBuilder();
  });
  await table.settle();
  await gm.locator("#maztica-army-deploy").press("Enter");
  await expectNotice(gm, "is deployed");
  expect(await gm.evaluate(() => game.scenes.map(({ tokens }) => tokens.size))).toEqual([0, 1]);
});
