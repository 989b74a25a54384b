import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import type { Command } from "../../../module/rules/battle/commands.ts";
import { STEPS, type Step } from "../../../module/rules/battle/state.ts";
import type { Unit } from "../../../module/rules/unit/unit.ts";
import { battleState, order } from "./battle.ts";
import { clickAt, dragBetween, hoverAt, type Point } from "./scene.ts";
import { inChat, openTracker } from "./windows.ts";

/** A place in table inches, or a unit's name or id. */
export type Place = Point | string;

/** For `expect.poll`, whose own second is too short on a busy machine. */
export const PATIENCE = { timeout: 30_000 };

export const orderBar = (page: Page): Locator => page.locator("#maztica-order-bar");
export const tip = (page: Page): Locator => page.locator("#maztica-tip");

/** Waits until an element shows these words. For one in `#chat`, it visits that tab. */
export async function expectText(element: Locator, words: string | RegExp): Promise<void> {
  const page = element.page();
  const shown = () => element.and(page.locator(":visible")).allInnerTexts().then(String);
  const read = () => expect.poll(shown, PATIENCE).toMatch(words);
  await (/#chat(?![\w-])/.test(String(element)) ? inChat(page, read) : read());
}

export function commandButton(page: Page, command: Command): Locator {
  return orderBar(page).locator(`.mz-bar-commands [data-command=${command}]`);
}

export function choiceButton(page: Page, label: string): Locator {
  return orderBar(page).locator(".mz-bar-choices").getByRole("button", { name: label });
}

async function findUnit(page: Page, key: string): Promise<Unit> {
  const unit = (await battleState(page)).units.find(({ id, name }) => id === key || name === key);
  if (!unit) throw new Error(`This user sees no unit "${key}".`);
  return unit;
}

/** The places in scene pixels. The view is panned if a floating card or the order bar may hide one. */
async function inView(page: Page, ...places: Place[]): Promise<Point[]> {
  const points = await Promise.all(
    places.map(async (place) => (typeof place === "string" ? findUnit(page, place) : place)),
  );
  return page.evaluate(
    (points) => {
      const { scene, stage } = canvas!;
      const { sceneX, sceneY } = scene!.dimensions;
      const size = scene!.grid.size / scene!.grid.distance;
      const pixels = points.map(({ x, y }) => ({ x: sceneX + x * size, y: sceneY + y * size }));
      const onScreen = pixels.map((point) => canvas!.clientCoordinatesFromCanvas(point));
      const [left, top] = [110, 130];
      const right =
        document.getElementById("chat-notifications")!.getBoundingClientRect().left - 10;
      const bottom = innerHeight - 260;
      const isClear = ({ x, y }) =>
        x < right && y < bottom && document.elementFromPoint(x, y) === canvas!.app!.view;
      if (!onScreen.every(isClear)) {
        const [xs, ys] = ["x", "y"].map((axis) => pixels.map((point) => point[axis]));
        const span = (all) => Math.max(...all) - Math.min(...all);
        const middle = (all) => Math.min(...all) + span(all) / 2;
        const scale = Math.min(
          stage!.scale.x,
          (right - left) / span(xs),
          (bottom - top) / span(ys),
        );
        canvas!.pan({
          x: middle(xs) + (innerWidth - left - right) / 2 / scale,
          y: middle(ys) + (innerHeight - top - bottom) / 2 / scale,
          scale,
        });
      }
      return pixels;
    },
    points.map(({ x, y }) => ({ x, y })),
  );
}

export async function pointAt(page: Page, place: Place): Promise<void> {
  await hoverAt(page, (await inView(page, place))[0]);
}

export async function clickOn(page: Page, place: Place): Promise<void> {
  await clickAt(page, (await inView(page, place))[0]);
}

/** `beforeDrop` runs with the button still down, to look at the ghost. */
export async function dragUnit(
  page: Page,
  unit: Place,
  to: Point,
  beforeDrop?: () => Promise<unknown>,
): Promise<void> {
  const [from, end] = await inView(page, unit, to);
  await dragBetween(page, from, end, beforeDrop);
}

/** Clicks a unit, unless it is selected already, and waits for its order bar. */
export async function selectUnit(page: Page, key: string): Promise<void> {
  const unit = await findUnit(page, key);
  const panel = orderBar(page).locator(`[data-selected="${unit.id}"]`);
  if (!(await panel.count())) await clickOn(page, unit);
  await panel.waitFor();
}

/** Does something that gives an order, and waits until this tab sees the battle change. */
export async function untilDone(page: Page, action: () => Promise<unknown>): Promise<void> {
  const before = await page.evaluate(() => JSON.stringify(game.system.api.battleState()));
  await action();
  await page.waitForFunction(
    (before) =>
      !game.settings.get("maztica-battlesystem", "orderLedger").pending &&
      JSON.stringify(game.system.api.battleState()) !== before,
    before,
    { polling: 50 },
  );
}

/** Selects a unit and presses a command, then the formation or spell of that label, if any. */
export async function startAiming(
  page: Page,
  unit: string,
  command: Command,
  choice?: string,
): Promise<void> {
  await selectUnit(page, unit);
  await commandButton(page, command).click();
  if (!choice) return;
  await choiceButton(page, choice).click();
}

/** Gives a whole order by clicking: the unit, the command, the choice, and each place in turn. */
export async function commandUnit(
  page: Page,
  unit: string,
  command: Command,
  { choice, at = [] }: { choice?: string; at?: Place[] } = {},
): Promise<void> {
  await untilDone(page, async () => {
    await startAiming(page, unit, command, choice);
    for (const place of at) await clickOn(page, place);
  });
}

/** The reason that a forbidden button shows when the keyboard reaches it. */
export async function reasonOn(button: Locator): Promise<string> {
  await button.and(button.page().locator("[aria-disabled=true]")).focus();
  return button.locator("+ [role=tooltip]:visible").innerText();
}

/** The GM closes steps, side `a` moving first, until this step is open or past. */
export async function playUntil(gm: Page, turn: number, step: Step): Promise<void> {
  await openTracker(gm);
  for (;;) {
    const battle = await gm.evaluate(() => game.system.api.battleState().battle);
    const ahead = battle.turn - turn || STEPS.indexOf(battle.step) - STEPS.indexOf(step);
    if (ahead >= 0 || battle.result) return;
    const choice = { type: "chooseFirst", side: battle.initiative, first: "a" } as const;
    const given = battle.step === "initiative" ? choice : ({ type: "closeStep" } as const);
    expect(await order(gm, given)).toEqual({ done: true });
  }
}
