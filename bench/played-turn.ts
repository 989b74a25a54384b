import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { Order } from "../module/rules/battle/orders.ts";
import { battleState } from "../test/browser/support/battle.ts";
import { scriptDice } from "../test/browser/support/dice.ts";
import type { TableOptions } from "../test/browser/support/table.ts";
import { openBattle, type BattleTab } from "./battle-tab.ts";
import { holdFrames } from "./held-frames.ts";
import { largeBattle } from "./inputs/large-battle.ts";
import { recordTurn, type RecordedOrder } from "./inputs/recorded-turn.ts";
import { costOfMeasuring, threadTimer } from "./thread-timer.ts";

export interface PlayedOrder extends RecordedOrder {
  /** Milliseconds from the call to its first write, which holds every change. */
  deciding: number;
  /** Milliseconds of the main thread, until the card, the tracker and the canvas show it. */
  work: number;
  /** Milliseconds of the main thread for the next frame, in which glides and effects go on. */
  frame: number;
  waves: number;
  requests: number;
}

/** Runs in the tab. Gives nothing for an order that is refused. */
async function giveAndTime(order: Order): Promise<number | undefined> {
  const { settings } = game;
  const { set } = settings;
  let decided = 0;
  settings.set = (...write) => {
    decided ||= performance.now();
    return set.apply(settings, write);
  };
  const start = performance.now();
  const { done } = await game.system.api.giveOrder(order);
  settings.set = set;
  return done ? decided - start : undefined;
}

const SEED = 1492;

/** Until the cards of a burst of orders have stopped floating. */
const FLOATING_MS = 6000;

/** Other rules draw other dice, and may give the initiative to the other side. */
async function asWon(gm: Page, order: Order): Promise<Order> {
  if (order.type !== "chooseFirst") return order;
  return { ...order, side: (await battleState(gm)).battle.initiative! };
}

/** Gives the recorded orders one by one, and leaves out any that the tab refuses. */
async function play({ table, gm }: BattleTab, recorded: RecordedOrder[]): Promise<PlayedOrder[]> {
  const workFor = await threadTimer(gm, await holdFrames(gm));
  const measuring = await costOfMeasuring(gm, () =>
    gm.evaluate(() => 0).then(() => table.settle()),
  );
  const played: PlayedOrder[] = [];
  for (const each of recorded) {
    await scriptDice(gm, ...each.rolls);
    const order = await asWon(gm, each.order);
    let deciding: number | undefined;
    const traffic = table.trafficOf(gm);
    traffic.restart();
    const { all } = await workFor(async () => {
      deciding = await gm.evaluate(giveAndTime, order);
      await table.settle();
    });
    const { all: frame } = await workFor(async () => {});
    const { waves, requests } = traffic;
    if (deciding === undefined) continue;
    const work = all - measuring;
    played.push({ ...each, deciding, work, frame, waves, requests: requests.length });
  }
  await table.close();
  return played;
}

const turns = new Map<number, PlayedOrder[]>();

/** A whole turn, given order by order through the macro API. Several rows read the one playing. */
export async function playedTurn(units: number): Promise<PlayedOrder[]> {
  if (!turns.has(units)) {
    const tab = await openBattle(largeBattle(units, SEED));
    const recorded = recordTurn(await battleState(tab.gm), SEED);
    const played = await play(tab, recorded);
    if (played.length < recorded.length) throw new Error("An order of the turn was refused.");
    turns.set(units, played);
  }
  return turns.get(units)!;
}

/** A later turn, when the log and the chat have grown. The turns before it are not timed. */
export async function playedLateTurn(units: number, turn: number): Promise<PlayedOrder[]> {
  const tab = await openBattle(largeBattle(units, SEED));
  const nextTurn = async (): Promise<RecordedOrder[]> =>
    recordTurn(await battleState(tab.gm), SEED);
  for (let past = 1; past < turn; past++) {
    for (const { order, rolls } of await nextTurn()) {
      await scriptDice(tab.gm, ...rolls);
      await tab.gm.evaluate(giveAndTime, order);
    }
  }
  await pause(FLOATING_MS);
  return play(tab, await nextTurn());
}

/** The same orders and dice, given to another build, whose rules may refuse a few. */
export async function replayedTurn(units: number, build: TableOptions): Promise<PlayedOrder[]> {
  const recorded = await playedTurn(units);
  return play(await openBattle(largeBattle(units, SEED), undefined, build), recorded);
}
