import type { Order } from "../module/rules/battle/orders.ts";
import { battleState } from "../test/browser/support/battle.ts";
import { scriptDice } from "../test/browser/support/dice.ts";
import { openBattle } from "./battle-tab.ts";
import { largeBattle } from "./inputs/large-battle.ts";
import { recordTurn, type RecordedOrder } from "./inputs/recorded-turn.ts";

export interface PlayedOrder extends RecordedOrder {
  /** Milliseconds from the call to its first write, which holds every change. */
  deciding: number;
  /** Milliseconds of the main thread, until the card, the tracker and the canvas show it. */
  work: number;
  waves: number;
  requests: number;
}

/** Runs in the tab. */
async function giveAndTime(order: Order): Promise<number> {
  const { settings } = game;
  const { set } = settings;
  let decided = 0;
  settings.set = (...write) => {
    decided ||= performance.now();
    return set.apply(settings, write);
  };
  // The documents were last read for the canvas; this has the order read a changed unit itself.
  Hooks.callAll("updateCombatant", game.combat.combatants.contents[0], {}, {}, game.userId);
  const start = performance.now();
  const result = await game.system.api.giveOrder(order);
  settings.set = set;
  if (!result.done) throw new Error(`${JSON.stringify(order)} was refused: ${result.reason}`);
  return decided - start;
}

async function play(units: number, seed: number): Promise<PlayedOrder[]> {
  const { table, gm, workFor } = await openBattle(largeBattle(units, seed));
  const recorded = recordTurn(await battleState(gm), seed);
  await scriptDice(gm, ...recorded.flatMap(({ rolls }) => rolls));
  const played: PlayedOrder[] = [];
  for (const each of recorded) {
    const timed = { ...each, deciding: 0, waves: 0, requests: 0 };
    const { all } = await workFor(async () => {
      const { waves, requests } = await table.measure(gm, async () => {
        timed.deciding = await gm.evaluate(giveAndTime, each.order);
      });
      Object.assign(timed, { waves, requests: requests.length });
    });
    played.push({ ...timed, work: all });
  }
  await table.close();
  return played;
}

const turns = new Map<number, PlayedOrder[]>();

/** A whole turn, given order by order through the macro API. Several rows read the one playing. */
export async function playedTurn(units: number): Promise<PlayedOrder[]> {
  if (!turns.has(units)) turns.set(units, await play(units, 1492));
  return turns.get(units)!;
}
