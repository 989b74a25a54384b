import { scriptLoaded } from "../../test/browser/support/script-loaded.ts";
import { openTable, type PracticeTable } from "../../test/browser/support/table.ts";
import { figure, type Finding } from "../finding.ts";

async function byUser(table: PracticeTable): Promise<{ most: number; measured: string }> {
  const [gm, player] = [await scriptLoaded(table, "gm"), await scriptLoaded(table, "player")];
  const measured = `${figure(gm)} kB for the GM, ${figure(player)} kB for a player`;
  return { most: Math.max(gm, player), measured };
}

export async function startUp(): Promise<Finding[]> {
  const idle = await byUser(await openTable());
  const fighting = await byUser(await openTable({ scenario: "starter" }));
  return [
    {
      what: "Script loaded at start-up, minified, in a new world with no battle",
      measured: idle.measured,
      target: { text: "205 kB", met: idle.most <= 205 },
    },
    { what: "Script loaded once the starter battle is on view", measured: fighting.measured },
  ];
}
