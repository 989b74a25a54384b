import type { Page } from "playwright-core";
import type { Battle, BattleState } from "../module/rules/battle/state.ts";
import { stageBattle, type BattlePlan } from "../test/browser/support/battle.ts";
import { openTable, type PracticeTable, type TableOptions } from "../test/browser/support/table.ts";
import { openTracker } from "../test/browser/support/windows.ts";
import { threadTimer, type ThreadTimer } from "./thread-timer.ts";

export interface BattleTab {
  table: PracticeTable;
  gm: Page;
  workFor: ThreadTimer;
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

/** A GM's tab on the practice table, with the battle on view beside the tracker, and effects on. */
export async function openBattle(
  state: BattleState,
  at?: Partial<Battle>,
  options?: TableOptions,
): Promise<BattleTab> {
  const table = await openTable(options);
  const gm = await table.join("gm");
  await gm.emulateMedia({ reducedMotion: "no-preference" });
  // With no graphics card, showing a frame means copying it out of the emulated one.
  await gm.addStyleTag({ content: "#board { opacity: 0 }" });
  await stageBattle(table, gm, { ...planOf(state), at });
  await (await openTracker(gm)).locator("[data-unit]").first().waitFor();
  await table.settle();

  return { table, gm, workFor: await threadTimer(gm) };
}
