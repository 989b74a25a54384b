import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { idOf, order, PIXELS_PER_INCH, stageBattle, type UnitPlan } from "./support/battle.ts";
import { PATIENCE } from "./support/clicks.ts";
import { openTable, screenshot } from "./support/index.ts";
import type { PracticeTable } from "./support/table.ts";
import { moveTo } from "./support/skirmish.ts";
import { openTab, openTracker } from "./support/windows.ts";

const IN_LINE = 32;
const UNITS = (["a", "b"] as const).flatMap((side) =>
  Array.from({ length: IN_LINE }, (_, nth): UnitPlan => {
    return { name: `${side}${nth}`, side, x: 5 + 10 * nth, y: side === "a" ? 32 : 4 };
  }),
);

let table: PracticeTable;
let gm: Page;

beforeAll(async () => {
  table = await openTable({ shared: true });
  gm = await table.join("gm", { folded: true });
  const size = { width: 10 * IN_LINE, depth: 36 };
  await stageBattle(table, gm, { units: UNITS, size, at: { step: "firstMove" } });
});

function lookAt(x: number, pixelsToAnInch: number): Promise<void> {
  const view = { x: x * PIXELS_PER_INCH, y: 18 * PIXELS_PER_INCH };
  return gm.evaluate((to) => canvas.pan(to), { ...view, scale: pixelsToAnInch / PIXELS_PER_INCH });
}

/** How many inches from the west each drawn unit and each drawn banner is, to the nearest. */
function drawn(): Promise<Record<"figures" | "blocks" | "banners", number[]>> {
  return gm.evaluate((inch) => {
    const layer = (zIndex: number) => canvas.interface.children.find((it) => it.zIndex === zIndex);
    const places = (nodes) =>
      nodes.map(({ x }) => Math.round((x * layer(150).scale.x) / inch)).sort((a, b) => a - b);
    const crowd = layer(150).children.find((it) => it instanceof PIXI.ParticleContainer);
    return {
      figures: places(layer(150).children.filter((it) => it.place && it.visible)),
      blocks: places(crowd?.children.filter(({ anchor }) => anchor.y === 0.5) ?? []),
      banners: places(layer(240).children.filter((it) => it.visible && it.renderable)),
    };
  }, PIXELS_PER_INCH);
}

test("the map draws the units about the window, and from far off all of them as blocks", async () => {
  const between = (west: number, east: number): number[] =>
    UNITS.map(({ x }) => x)
      .filter((x) => west <= x && x <= east)
      .sort((a, b) => a - b);
  const expectDrawn = (figures: number[], blocks: number[] = []): Promise<void> =>
    expect.poll(drawn, PATIENCE).toEqual({ figures, blocks, banners: figures });
  await lookAt(160, 3);
  await expectDrawn([], between(0, 320));
  await screenshot(gm, "large-far");
  await lookAt(20, 20);
  await expectDrawn(between(0, 75));

  // A unit that changes out of sight is up to date when the camera comes to it.
  await order(gm, { type: "move", unit: idOf("a31"), to: { x: 313, y: 28 } });
  await lookAt(310, 20);
  await expectDrawn([...between(255, 305), 313, 315]);
  await screenshot(gm, "large-near");
});

test("the tracker draws the rows that are scrolled to, as they stand now", async () => {
  const tracker = await openTracker(gm);
  const row = (name: string) => tracker.locator(`[data-unit="${idOf(name)}"]`);
  const scrollTo = (top: number): Promise<void> =>
    tracker.locator(".tracker-armies").evaluate((list, top) => list.scrollTo({ top }), top);
  await row("a0").locator(".tracker-task").waitFor();
  expect(await row("b31").count()).toBe(0);
  await scrollTo(1e6);
  await row("b31").waitFor();
  expect(await row("b31").locator(".tracker-task").count()).toBe(0);

  // The side to move comes first, so other rows take the place of those in sight.
  await order(gm, { type: "endStep", side: "a" });
  await table.settle();
  await scrollTo(1e6);
  await row("a31").waitFor();
  await scrollTo(0);
  await row("b0").waitFor();
  expect(await tracker.locator("[data-unit]").first().getAttribute("data-unit")).toBe(idOf("b0"));
  await row("b0").locator(".tracker-task").waitFor();
});

test("no card floats while the tracker is in sight, and otherwise only the newest, with its last order", async () => {
  const entries = gm.locator("#chat-notifications .mz-entry");
  const floating = async () =>
    (await entries.filter({ visible: true }).allInnerTexts()).map((text) => text.match(/b\d/)?.[0]);
  await order(gm, moveTo("b0", 5, 6));
  await entries.filter({ hasText: "b0 " }).last().waitFor({ state: "attached" });
  expect(await floating()).toEqual([]);

  await openTab(gm, "actors");
  await gm.evaluate(() =>
    game.messages.contents
      .at(-1)
      .delete()
      .then(() => {}),
  );
  for (const nth of [1, 2, 3]) await order(gm, moveTo(`b${nth}`, 5 + 10 * nth, 6));
  await expect.poll(floating, PATIENCE).toEqual(["b3"]);
});

test("a long outcome shows its start, and draws the rest when it is unfolded", async () => {
  const [unit, ...others] = UNITS.slice(-28).map(({ name }) => idOf(name));
  expect(await order(gm, { type: "advanceLine", unit, others, inches: 1 })).toEqual({ done: true });
  const entry = (await openTab(gm, "chat")).locator(".mz-entry", { hasText: "and 11 more" });
  expect(await entry.locator(".mz-line").count()).toBe(18);
  await screenshot(gm, "large-card");
  await entry.locator("summary").click();
  await expect.poll(() => entry.locator(".mz-line").count(), PATIENCE).toBe(29);
});

test("those who fall while the camera is far off are drawn when it comes near", async () => {
  const fallen = (): Promise<number> =>
    gm.evaluate(
      () => canvas.interface.children.find((it) => it.zIndex === 90).children[0].children.length,
    );
  await lookAt(160, 3);
  await order(gm, { type: "applyHits", unit: idOf("a0"), hits: 2, saves: false, magic: false });
  await table.settle();
  expect(await fallen()).toBe(0);
  await lookAt(20, 20);
  await expect.poll(fallen, PATIENCE).toBe(2);
});

test("a long list keeps its order when one side merely runs out of things to do", async () => {
  const tracker = await openTracker(gm);
  await order(gm, moveTo("b20", 205, 16));
  await order(gm, { type: "endStep", side: "b" });
  for (const name of ["a19", "a20", "a21"]) {
    await order(gm, { type: "declareCharge", unit: idOf(name), target: idOf("b20") });
  }
  await table.settle();
  const acting = tracker.locator(".tracker-acting .mz-badge");
  expect(await acting.evaluateAll((all) => all.map((it) => it.matches(".mz-side-b")))).toEqual([
    true,
  ]);
  expect(await tracker.locator(".tracker-army").first().getAttribute("data-side")).toBe("a");
});
