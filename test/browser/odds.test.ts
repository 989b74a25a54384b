import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { percent } from "../../module/canvas/odds/bars.ts";
import { MutableBoard } from "../../module/rules/battle/board.ts";
import { attackOdds } from "../../module/rules/odds/attack-odds.ts";
import { oddsOf } from "../../module/rules/odds/order-odds.ts";
import { meanOf } from "../../module/rules/odds/spread.ts";
import { battleState, idOf, stageBattle, type UnitPlan } from "./support/battle.ts";
import { commandUnit, playUntil, pointAt, selectUnit, startAiming, tip } from "./support/clicks.ts";
import { accessibilityFaults, openTable, screenshot } from "./support/index.ts";

const BOW = { missile: "bow", missileAttack: "6", range: { short: 7, medium: 14, long: 21 } };
const FIREBALL = {
  name: "Fireball",
  effect: "damage",
  shape: "circle",
  size: 2,
  range: 12,
} as const;

function troops(name: string, side: "a" | "b", x: number, y: number, line = {}): UnitPlan {
  return { name, side, x, y, system: { figures: 16, line: { attack: "8", ...line } } };
}

const UNITS: UnitPlan[] = [
  troops("Macas", "a", 14, 20),
  troops("Archers", "a", 30, 22, BOW),
  { name: "Wizard", side: "a", x: 23, y: 20, type: "hero", spells: [FIREBALL] },
  troops("Swords", "b", 14, 12),
  troops("Pikes", "b", 28, 12),
];

async function oddsOn(page: Page, heading: string): Promise<Locator> {
  const odds = tip(page).locator(".mz-odds[aria-busy=false]", { hasText: heading });
  await odds.waitFor();
  const box = (await tip(page).boundingBox())!;
  expect(Math.min(box.y, page.viewportSize()!.height - box.y - box.height)).toBeGreaterThanOrEqual(
    0,
  );
  return odds;
}

/** The tip shows what the rules work out for this order, for each of its parties. */
async function expectOdds(
  page: Page,
  heading: string,
  order: Parameters<typeof oddsOf>[1],
  parties: string[],
): Promise<void> {
  const odds = await oddsOn(page, heading);
  const board = new MutableBoard(await battleState(page));
  const { perUnit, starts } = oddsOf(board, order)!;
  expect(await odds.locator("section > strong").allInnerTexts()).toEqual(parties);
  if (starts) expect(await odds.locator(".mz-odds-starts b").innerText()).toBe(percent(starts));
  for (const [index, unitOdds] of perUnit.entries()) {
    const section = odds.locator("section").nth(index);
    expect(await section.innerText()).toContain(
      `Loses ${meanOf(unitOdds.casualties).toFixed(1)} of`,
    );
    for (const outcome of ["fallsBack", "shaken", "routs"] as const) {
      const shown = await section.locator(`[data-outcome=${outcome}] dd`).innerText();
      expect(shown).toBe(percent(unitOdds[outcome]));
    }
  }
  await screenshot(page, `odds-${order.type}`);
}

/** Runs in the tab. The next question to a worker waits for `answerHeld`. */
function holdNextQuestion(): void {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (question) {
    Worker.prototype.postMessage = postMessage;
    window.answerHeld = () =>
      new Promise<void>((answered) => {
        this.addEventListener("message", () => answered());
        this.postMessage(question);
      });
  };
}

/** For each name plate on view, whether the tip hides any of it. */
function platesUnderTip(page: Page): Promise<boolean[]> {
  return tip(page).evaluate((tip) => {
    const { x, y, width, height } = tip.getBoundingClientRect();
    const { children } = canvas.interface.children.find(({ zIndex }) => zIndex === 240);
    const plates = children.filter(({ zIndex, renderable }) => zIndex === 1 && renderable);
    return plates.map((it) => it.getBounds().intersects(new PIXI.Rectangle(x, y, width, height)));
  });
}

test("a player who points at a target sees the odds, under a route prefix", async () => {
  const table = await openTable({ routePrefix: "games" });
  const gm = await table.join("gm");
  await stageBattle(table, gm, { units: UNITS, at: { step: "charge", first: null } });
  const player = await table.join("player");
  const [macas, swords, pikes] = ["Macas", "Swords", "Pikes"].map(idOf);

  // Odds that come after the pointer has left are there when it returns.
  await selectUnit(player, "Macas");
  await player.evaluate(holdNextQuestion);
  await pointAt(player, "Swords");
  await player.mouse.move(700, 5);
  await tip(player).waitFor({ state: "hidden" });
  await player.evaluate("answerHeld()");
  await pointAt(player, "Swords");
  const charge = { type: "declareCharge", unit: macas, target: swords } as const;
  await expectOdds(player, "If it strikes home", charge, ["Swords", "Macas"]);
  expect(await accessibilityFaults(tip(player))).toEqual([]);
  expect(await platesUnderTip(player)).toEqual([false, false]);

  await playUntil(gm, 1, "firstMove");
  await table.settle();
  await startAiming(player, "Macas", "move");
  await pointAt(player, "Swords");
  const foreseen = await (
    await oddsOn(player, "In the coming melee")
  )
    .locator("dl")
    .allInnerTexts();
  await screenshot(player, "odds-move");
  await pointAt(player, { x: 14, y: 18.5 });
  await tip(player).locator(".mz-odds").waitFor({ state: "detached" });
  await player.keyboard.press("Escape");
  await commandUnit(player, "Macas", "move", { at: ["Swords"] });

  await playUntil(gm, 1, "magic");
  await table.settle();
  await startAiming(player, "Wizard", "cast");
  await pointAt(player, "Pikes");
  const { x, y } = (await battleState(player)).units.find(({ id }) => id === pikes)!;
  const cast = { unit: idOf("Wizard"), spell: idOf("Fireball"), points: [{ x, y }] };
  await expectOdds(player, "Figures lost", { type: "cast", ...cast }, ["Pikes"]);
  await player.keyboard.press("Escape");

  await playUntil(gm, 1, "melee");
  await table.settle();
  await selectUnit(player, "Macas");
  await pointAt(player, "Swords");
  await expectOdds(player, "Figures lost", { type: "melee", unit: macas }, ["Swords", "Macas"]);
  expect(await tip(player).locator(".mz-odds dl").allInnerTexts()).toEqual(foreseen);

  await playUntil(gm, 1, "missile");
  await table.settle();
  await startAiming(player, "Archers", "shoot");
  await pointAt(player, "Pikes");
  const volley = { type: "shoot", unit: idOf("Archers"), target: pikes } as const;
  await expectOdds(player, "Figures lost", volley, ["Pikes"]);
});

test("the macro API's attackOdds follows the world's rules table", async () => {
  const gm = await (await openTable()).join("gm");
  const question = { dice: 12, attackDie: "8", armor: 7 };
  const ask = () => gm.evaluate((it) => game.system.api.attackOdds(it), question);
  expect(await ask()).toEqual(attackOdds(question));
  await gm.evaluate(() =>
    game.settings.set("maztica-battlesystem", "rulesTable", { oneHitFrom: 5 }).then(() => {}),
  );
  expect(await ask()).not.toEqual(attackOdds(question));
});
