import type { Page } from "playwright-core";
import { afterEach } from "vitest";
import { OWN_WRITE } from "../../../module/orders/own-write.ts";
import { stageBattle, type BattlePlan } from "./battle.ts";
import { seedDice } from "./dice.ts";
import { openTable, type PracticeTable } from "./table.ts";

interface Tabs {
  table: PracticeTable;
  gm: Page;
  player: Page;
}

async function openTabs(): Promise<Tabs> {
  const table = await openTable({ shared: true });
  return { table, gm: await table.join("gm"), player: await table.join("player") };
}

async function clearWorld({ table, gm }: Tabs): Promise<void> {
  await table.settle();
  await gm.evaluate(async (options) => {
    for (const { contents } of [game.combats, game.scenes, game.messages, game.actors]) {
      const ids = contents.map(({ id }) => id);
      if (ids.length) await contents[0].constructor.deleteDocuments(ids, { ...options });
    }
  }, OWN_WRITE);
  await table.settle();
}

/**
 * Gives the function that stages a test's battle for a GM and a player. The tests of a file share
 * the two tabs, since loading them costs as much as a short battle; a failed test's are not kept.
 */
export function battlesInSharedTabs(seed: number): (plan: BattlePlan) => Promise<Tabs> {
  let tabs: Tabs | undefined;
  afterEach(({ task }) => {
    if (task.result?.state === "fail") tabs = undefined;
  });
  return async (plan) => {
    if (tabs) await clearWorld(tabs);
    tabs ??= await openTabs();
    await stageBattle(tabs.table, tabs.gm, plan);
    await seedDice(tabs.gm, seed);
    return tabs;
  };
}
