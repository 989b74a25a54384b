import type { Page } from "playwright-core";
import type { Battle, BattleState } from "../module/rules/battle/state.ts";
import { stageBattle, type BattlePlan } from "../test/browser/support/battle.ts";
import { openTable, type Table } from "../test/browser/support/table.ts";
import { openTracker } from "../test/browser/support/windows.ts";

export interface BattleTab {
  table: Table;
  gm: Page;
  /** The milliseconds that the tab's main thread works for an action and the frames after it. */
  workFor(action: () => Promise<unknown>): Promise<{ script: number; all: number }>;
}

function planOf({ units, ground, table, battle }: BattleState): BattlePlan {
  return {
    size: table,
    firstShock: battle.firstShock,
    units: units.map(({ name, side, x, y, facing, formation, frontage, profile }) => ({
      name,
      side,
      x,
      y,
      facing,
      type: profile.kind,
      spells: [...profile.spells],
      system: { ...profile, status: { formation, frontage } },
    })),
    ground: ground.map(({ terrain, rings: [[from, , to]] }, index) => ({
      name: `Ground ${index}`,
      terrain: terrain!,
      ...from,
      width: to.x - from.x,
      depth: to.y - from.y,
    })),
  };
}

/** Resolves once the frame that is now due has been drawn. */
function nextFrame(): Promise<unknown> {
  return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}

/** A GM's tab on the practice table, with the battle on view beside the tracker and the chat. */
export async function openBattle(state: BattleState, at?: Partial<Battle>): Promise<BattleTab> {
  const table = await openTable();
  const gm = await table.join("gm");
  await stageBattle(table, gm, { ...planOf(state), at });
  await (await openTracker(gm)).locator("[data-unit]").first().waitFor();
  await gm.locator("#chat").waitFor();
  await table.settle();

  const devtools = await gm.context().newCDPSession(gm);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const clocks = async (): Promise<Record<string, number>> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value * 1000]));
  };
  return {
    table,
    gm,
    async workFor(action) {
      const before = await clocks();
      await action();
      await gm.evaluate(nextFrame);
      const after = await clocks();
      const spent = (name: string): number => after[name] - before[name];
      return { script: spent("ScriptDuration"), all: spent("TaskDuration") };
    },
  };
}
