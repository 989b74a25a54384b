import type { Page } from "playwright-core";
import { afterEach, beforeAll, expect, test } from "vitest";
import { battleState, idOf, order, stageBattle, unitNamed } from "./support/battle.ts";
import { openTable, screenshot } from "./support/index.ts";
import { SKIRMISH, wound } from "./support/skirmish.ts";
import type { PracticeTable } from "./support/table.ts";
import { button, closeWindow, enter, expectNotice, field, openTracker } from "./support/windows.ts";

const DONE = { done: true };
const HOOKS = ["order", "step", "morale", "spell", "result"];

let table: PracticeTable;
let gm: Page;
let enemy: Page;

/** A module that puts a tracker of its own in the sidebar. */
const replaceTracker = () => {
  let hooks;
  const replace = () => {
    CONFIG.ui.combat = class extends foundry.applications.sidebar.tabs.CombatTracker {};
  };
  Object.defineProperty(globalThis, "Hooks", {
    get: () => hooks,
    set: (value) => (hooks = value).once("i18nInit", replace),
  });
};

function veto(): Promise<void> {
  return gm.evaluate(() => {
    for (const hook of ["preCreateChatMessage", "preUpdateChatMessage"]) listen(hook, () => false);
  });
}

const heard = (page: Page) => page.evaluate(() => hooksHeard.splice(0));

beforeAll(async () => {
  table = await openTable({ shared: true });
  gm = await table.join("gm");
  enemy = await table.join("player2", { initScript: replaceTracker });
  for (const page of [gm, enemy]) {
    await page.evaluate((hooks) => {
      Object.assign(globalThis, { hooksHeard: [], listening: [] });
      globalThis.listen = (hook, listener) => listening.push([hook, Hooks.on(hook, listener)]);
      for (const hook of hooks) {
        Hooks.on(`maztica.${hook}`, ({ combat, token, ...details }) =>
          hooksHeard.push({ hook, combat: !!combat, token: token?.name, ...details }),
        );
      }
    }, HOOKS);
  }
});

afterEach(() =>
  gm.evaluate(() => {
    for (const [hook, id] of listening.splice(0)) Hooks.off(hook, id);
    game.dice3d = undefined;
  }),
);

test("a battle starts, and its orders stand, though a module vetoes every card", async () => {
  await veto();
  const spells = [
    { name: "Bolt", range: 30 },
    { name: "Ambush", effect: "ambush" as const },
  ];
  const mage = { name: "Mage", side: "a", type: "hero", x: 20, y: 28, spells } as const;
  const hidden = { ...SKIRMISH[0], name: "Lurkers", x: 40, record: { presence: "ambush" } };
  await stageBattle(table, gm, { units: [...SKIRMISH, mage, hidden] });
  expect(await order(gm, wound("Spears"))).toEqual(DONE);
  await table.settle();
  expect((await unitNamed(enemy, "Spears")).lost).toBe(1);
  expect(table.dump().ChatMessage).toEqual([]);
  expect(await heard(enemy)).toMatchObject([
    { hook: "order", type: "start", combat: true },
    { hook: "order", type: "applyHits", token: "Spears", combat: true },
  ]);
});

test("what a module adds to a message stays beside the card", async () => {
  await gm.evaluate(() =>
    listen("renderChatMessageHTML", (_message, element) => {
      element.querySelector(".message-content").insertAdjacentHTML("afterbegin", "<p>Hail</p>");
      element.querySelector(".message-sender").insertAdjacentHTML("afterbegin", "<i></i>");
    }),
  );
  await order(gm, wound("Clubs"));
  const message = gm.locator("#chat .chat-message", { has: gm.locator(".mz-card") });
  await message.waitFor({ state: "attached" });
  expect(await message.locator(".message-content > p").allTextContents()).toEqual(["Hail"]);
  expect(await message.locator(".message-sender i").count()).toBe(1);
});

test("with Dice So Nice, the figures fall when the dice have landed", async () => {
  await gm.evaluate(() => {
    const rolling = () => new Promise((resolve) => (globalThis.land = resolve));
    game.dice3d = { waitFor3DAnimationByMessageID: rolling };
    CONFIG.Dice.randomUniform = () => 0.95;
  });
  const given = order(gm, { ...wound("Levy", 2), saves: true });
  await gm.waitForFunction("globalThis.land");
  await table.settle();
  expect(table.dump().ChatMessage.at(-1).rolls).toHaveLength(1);
  expect((await unitNamed(enemy, "Levy")).lost).toBe(0);
  await gm.evaluate("land()");
  expect(await given).toEqual(DONE);
  await table.settle();
  expect((await unitNamed(enemy, "Levy")).lost).toBe(2);
});

test("the step buttons are in a window where a module has the Combat tab", async () => {
  const tracker = enemy.locator(".maztica-tracker");
  await closeWindow(tracker);
  await enemy.locator("#scene-controls [data-tool=mazticaTracker]").click();
  await tracker.locator(".mz-primary").click();
  await table.settle();
  expect((await battleState(gm)).battle.done).toEqual(["b"]);
  await screenshot(enemy, "tracker-window");
});

test("Foundry's own rounds and turns leave a battle as it is", async () => {
  const before = table.dump().Combat;
  await gm.evaluate(async () => {
    await game.combat.startCombat();
    await game.combat.update({ turn: 2 });
  });
  await expectNotice(gm, "has no rounds");
  expect(table.dump().Combat).toEqual(before);
});

test("hooks tell each user of steps, checks and spells, and the enemy nothing of an ambush", async () => {
  await Promise.all([heard(gm), heard(enemy)]);
  const adjustment = { name: "Drums", stat: "morale", value: 1, turns: 2 } as const;
  await order(gm, { type: "addAdjustment", unit: idOf("Lurkers"), adjustment });
  await table.settle();
  expect(await heard(gm)).toMatchObject([{ hook: "order", token: "Lurkers" }]);
  expect(await heard(enemy)).toEqual([]);

  await order(gm, { type: "forceCheck", unit: idOf("Clubs"), modifier: 0 });
  await table.settle();
  expect(await heard(enemy)).toMatchObject([
    { hook: "order", type: "forceCheck", token: "Clubs" },
    { hook: "morale", token: "Clubs", passed: true, rolls: [1, 1] },
  ]);

  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = Math.random));
  await order(gm, { type: "closeStep" });
  await table.settle();
  expect(await heard(enemy)).toContainEqual(expect.objectContaining({ hook: "step", turn: 1 }));

  await gm.evaluate(async () => {
    await game.combat.update({ system: { step: "magic", initiative: "a", first: "a" } });
  });
  const [cast, points] = [{ type: "cast", unit: idOf("Mage") } as const, [{ x: 20, y: 15 }]];
  expect(await order(gm, { ...cast, spell: idOf("Bolt"), points })).toEqual(DONE);
  await table.settle();
  expect((await heard(enemy)).filter(({ hook }) => hook === "spell")).toMatchObject([
    { token: "Mage", spell: idOf("Bolt"), delayed: false, points },
  ]);

  await heard(gm);
  const ambush = {
    ...cast,
    spell: idOf("Ambush"),
    target: idOf("Spears"),
    points: [{ x: 14, y: 26 }],
  };
  expect(await order(gm, ambush, { overrule: true })).toEqual(DONE);
  await table.settle();
  expect((await heard(gm)).filter(({ hook }) => hook === "spell")).toHaveLength(1);
  expect((await heard(enemy)).filter(({ hook }) => hook === "spell")).toEqual([]);
});

test("a change of grid in mid-battle moves no unit", async () => {
  const before = await battleState(gm);
  await gm.evaluate(async () => {
    await canvas.scene.update({ grid: { distance: 50, units: "yd", size: canvas.grid.size } });
    await canvas.scene.update({ grid: { size: 200 } });
    await canvas.scene.update({ grid: { type: CONST.GRID_TYPES.SQUARE } });
    await canvas.scene.update({ grid: { type: CONST.GRID_TYPES.HEXODDR } });
  });
  await expectNotice(gm, "End the battle first");
  expect(table.dump().Scene[0].grid).toMatchObject({ distance: 50, size: 40, type: 1 });
  expect(await battleState(gm)).toEqual(before);
});

test("a result has its hook, and only the GM's tracker can take it back", async () => {
  await order(gm, { type: "concede", side: "b" });
  await table.settle();
  expect((await heard(enemy)).at(-1)).toMatchObject({ hook: "result", result: { winner: "a" } });
  expect(await gm.locator(".mz-card [data-undo]").count()).toBe(0);
  expect(await gm.locator("#combat [data-action=undoOrder]").count()).toBe(1);
});

test("set-up reads the grid's units, shows the table's size, and takes a correction", async () => {
  await gm.evaluate(async () => {
    await game.system.api.endBattle();
    await canvas.scene.update({ grid: { distance: 5, units: "ft" } });
    for (const window of foundry.applications.instances.values()) {
      if (window.element?.querySelector(".window-header")) await window.close();
    }
  });
  await (await openTracker(gm)).locator("[data-action=setUpBattle]").click();
  const setUp = gm.locator("#maztica-set-up");
  const scale = field(setUp, "Inches to a grid square");
  await setUp.getByText("The table is 48″ by 36″.").waitFor();
  await enter(scale, "0");
  await expectNotice(gm, "Inches to a grid square");
  await enter(scale, "1.5");
  await setUp.getByText("The table is 72″ by 54″.").waitFor();
  await screenshot(gm, "set-up-scale");
  await scale.fill("2");
  await button(setUp, "Start the battle").click();
  await setUp.waitFor({ state: "detached" });
  expect((await battleState(gm)).table).toMatchObject({ width: 96, depth: 72 });
  expect(await unitNamed(gm, "Clubs")).toMatchObject({ x: 60, y: 56 });
});
