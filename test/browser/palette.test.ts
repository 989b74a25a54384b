import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PIXELS_PER_INCH, stageBattle, unitNamed } from "./support/battle.ts";
import { accessibilityFaults, clickAt, hoverAt, openTable, screenshot } from "./support/index.ts";

const at = (x: number, y: number) => ({ x: x * PIXELS_PER_INCH, y: y * PIXELS_PER_INCH });

async function drag(page: Page, ...places: [number, number][]): Promise<void> {
  await hoverAt(page, at(...places[0]));
  await page.mouse.down();
  for (const place of places.slice(1)) await hoverAt(page, at(...place));
  await page.mouse.up();
}

/** The textures of the parts that are painted, from the bottom up. */
function paintOn(page: Page): Promise<number[]> {
  return page.evaluate(() =>
    canvas.primary.children
      .find((child) => child.sortLayer)
      .children.filter(({ texture }) => texture !== PIXI.Texture.EMPTY)
      .sort((a, b) => a.zIndex - b.zIndex)
      .map(({ texture }) => texture.baseTexture.uid),
  );
}

/** The paper, and the four sides of the border. */
const BARE = 5;

test("the GM draws terrain from the palette; it is painted for all, and no order repaints it", async () => {
  const table = await openTable();
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const units = [
    { name: "Macas", side: "a", x: 24, y: 30 },
    { name: "Foes", side: "b", x: 40, y: 4 },
  ];
  await stageBattle(table, gm, { units });
  expect(await player.locator("[data-tool=terrainPalette]").count()).toBe(0);
  await gm.locator("[data-tool=terrainPalette]").click();
  const palette = gm.locator("#maztica-palette");
  const choose = async (selector: string): Promise<void> => {
    await palette.locator(selector).click();
    await palette.locator(`${selector}[aria-pressed=true]`).waitFor();
  };
  const ground = () =>
    gm.evaluate(() => game.system.api.battleState().ground.map((it) => [it.terrain, it.own]));
  const painted = (count: number) =>
    expect.poll(async () => (await paintOn(player)).length, { timeout: 20_000 }).toBe(BARE + count);

  // The drag starts on a unit, which stays where it is.
  await choose("[data-key=denseForest]");
  await drag(gm, [24, 30], [30, 27], [36, 30], [34, 34], [27, 34]);
  await choose("[data-key=hill]");
  await choose("[data-id=box]");
  await drag(gm, [20, 8], [32, 20]);
  await painted(2);
  await drag(gm, [23, 11], [29, 17]);
  await choose("[data-key=road]");
  await drag(gm, [38, 0], [37, 10], [40, 20], [39, 36]);
  await painted(4);
  const drawn = [
    ["denseForest", undefined],
    ["hill", undefined],
    ["hill", { height: 2 }],
    ["road", undefined],
  ];
  expect(await ground()).toEqual(drawn);
  expect(await unitNamed(gm, "Macas")).toMatchObject({ x: 24, y: 30 });
  await screenshot(gm, "palette");
  expect(await accessibilityFaults(palette)).toEqual([]);

  await choose("[data-id=erase]");
  await clickAt(gm, at(26, 14));
  await painted(3);
  expect(await ground()).toEqual(drawn.toSpliced(2, 1));
  await palette.locator("[data-action=undo]").click();
  await painted(4);

  const before = await paintOn(player);
  const { done } = await gm.evaluate(() => game.system.api.giveOrder({ type: "closeStep" }));
  await table.settle();
  expect(done).toBe(true);
  expect(await paintOn(player)).toEqual(before);

  const src = "systems/maztica-battlesystem/assets/maps/starter.svg";
  await gm.evaluate((src) => canvas.scene.update({ background: { src } }), src);
  await table.settle();
  await expect.poll(() => paintOn(player).catch(() => "redrawing")).toEqual([]);
  await screenshot(gm, "palette-over-a-picture");
});
