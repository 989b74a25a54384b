import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { targetsFor } from "../../module/rules/battle/commands.ts";
import { MutableBoard, type Board } from "../../module/rules/battle/board.ts";
import { refusalOf } from "../../module/rules/battle/resolve.ts";
import { along, distance, heading } from "../../module/rules/geometry/point.ts";
import { moveLeft } from "../../module/rules/movement/allowance.ts";
import { tasksOf, waitingFor, type Task } from "../../module/rules/turn/to-do.ts";
import { isTroop } from "../../module/rules/unit/profile.ts";
import type { SideId } from "../../module/rules/unit/record.ts";
import { lineOf, type Unit } from "../../module/rules/unit/unit.ts";
import { battleState, expectAgreement } from "./support/battle.ts";
import {
  choiceButton,
  clickOn,
  commandUnit,
  dragUnit,
  startAiming,
  untilDone,
} from "./support/clicks.ts";
import { openTable, screenshot, seedDice } from "./support/index.ts";
import { dismissBriefing, silenceTips } from "./support/scenario.ts";
import { inChat } from "./support/windows.ts";

const DEEDS = ["drag", "undo", "move", "charge", "cast", "shoot", "melee"] as const;
type Deed = (typeof DEEDS)[number];

/** One side's tab, and the battle as it stands. The rules choose each order, and clicks give it. */
interface Seat {
  page: Page;
  side: SideId;
  board: Board;
}

function unitsTo({ board, side }: Seat, task: Task): Unit[] {
  return tasksOf(board, side).flatMap((it) => (it.task === task ? [board.unit(it.unit)] : []));
}

function press(page: Page, selector: string): Promise<void> {
  return untilDone(page, () => page.locator(selector).last().click());
}

/** The side's unit nearest the middle marches on, so that the two armies meet. */
async function advance(seat: Seat, done: Set<Deed>): Promise<Deed | undefined> {
  const { page, board } = seat;
  const [unit] = unitsTo(seat, "move")
    .filter((it) => isTroop(it.profile) && !lineOf(it).missileAttack)
    .sort((a, b) => distance(a, board.table) - distance(b, board.table));
  if (!unit || (done.has("move") && done.has("melee"))) return;
  const to = along(unit, heading(unit.facing), Math.min(4, moveLeft(board, unit) / 2));
  if (refusalOf(board, { type: "move", unit: unit.id, to })) return;
  if (done.has("undo")) {
    await commandUnit(page, unit.id, "move", { at: [to] });
    return "move";
  }
  await untilDone(page, () => dragUnit(page, unit, to));
  done.add("drag");
  await inChat(page, () => press(page, "#chat [data-undo]"));
  const back = (await battleState(page)).units.find(({ id }) => id === unit.id)!;
  expect(distance(back, unit)).toBeCloseTo(0);
  return "undo";
}

async function attack(seat: Seat, order: "declareCharge" | "shoot"): Promise<boolean> {
  // The archers stay by the caster who is to enchant their arrows.
  const unit = unitsTo(seat, order).find((it) => order === "shoot" || !lineOf(it).missileAttack);
  if (!unit) return false;
  const at = targetsFor(seat.board, unit, order).slice(0, 1);
  await commandUnit(seat.page, unit.id, order, { at });
  return true;
}

async function cast(seat: Seat): Promise<boolean> {
  const { page, board } = seat;
  for (const { id: unit, profile } of unitsTo(seat, "cast")) {
    for (const { id: spell, name, effect } of profile.spells) {
      if (effect !== "missileflight") continue;
      const legal = ({ id }: Unit): boolean =>
        !refusalOf(board, { type: "cast", unit, spell, target: id });
      const friend = board.units().find(legal);
      if (!friend) continue;
      await untilDone(page, async () => {
        await startAiming(page, unit, "cast");
        if (profile.spells.length > 1) await choiceButton(page, name).click();
        await clickOn(page, friend);
      });
      return true;
    }
  }
  return false;
}

/** Gives one order of a kind that has not been seen yet, if this step allows one. */
async function act(seat: Seat, done: Set<Deed>): Promise<Deed | undefined> {
  const wantsCharge = !done.has("charge") || !done.has("melee");
  if (wantsCharge && (await attack(seat, "declareCharge"))) return "charge";
  if (!done.has("shoot") && (await attack(seat, "shoot"))) return "shoot";
  if (!done.has("cast") && (await cast(seat))) return "cast";
  if (!unitsTo(seat, "melee").length) return advance(seat, done);
  await press(seat.page, `#combat [data-order*="resolveMelees"]`);
  return "melee";
}

test("turn.victory: a GM and a player click through the starter scenario to its result", async () => {
  const table = await openTable({ scenario: "starter" });
  const gm = await table.join("gm", { folded: true });
  const tabs = { a: await table.join("player", { folded: true }), b: gm };
  for (const page of [gm, tabs.a]) {
    await dismissBriefing(page);
    await silenceTips(page);
  }
  await seedDice(gm, 1);

  const done = new Set<Deed>();
  const acted = new Set<string>();
  for (;;) {
    await table.settle();
    const board = new MutableBoard(await battleState(gm));
    const { turn, step, result } = board.battle;
    if (result) break;
    const [side] = waitingFor(board);
    const page = tabs[side];
    const moment = `${turn} ${step} ${side}`;
    const deed = !acted.has(moment) && (await act({ page, side, board }, done));
    if (deed !== "undo") acted.add(moment);
    if (deed) done.add(deed);
    else await untilDone(page, () => page.locator("#combat .tracker-next .mz-primary").click());
  }
  expect([...done].sort()).toEqual(DEEDS.toSorted());

  await expectAgreement(table, gm, tabs.a);
  const { battle, units } = await battleState(gm);
  const { winner } = battle.result!;
  const cards = [gm, tabs.a].map((page) =>
    inChat(page, (chat) => chat.locator(".mz-result").innerText()),
  );
  const [first, second] = await Promise.all(cards);
  expect(first).toContain(winner ? `Victory to ${battle.sides[winner].name}` : "A draw");
  expect(second).toBe(first);
  expect(units.some(({ lost }) => lost > 0)).toBe(true);
  await screenshot(tabs.a, "starter-result");
});
