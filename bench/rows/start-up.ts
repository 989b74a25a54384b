import type { Page } from "playwright-core";
import { openTable, type PracticeTable } from "../../test/browser/support/table.ts";
import { figure, sum, type Finding } from "../finding.ts";

/** The kilobytes of the system's scripts that a tab fetches, with nothing clicked. */
async function scriptLoaded(table: PracticeTable, user: "gm" | "player"): Promise<number> {
  const sizes = new Map<string, Promise<number>>();
  const beforeLoad = async (page: Page): Promise<unknown> =>
    page.on("response", (response) => {
      if (!/\/systems\/.*\.js$/.test(response.url())) return;
      sizes.set(
        response.url(),
        response.body().then(({ length }) => length),
      );
    });
  await table.join(user, { beforeLoad });
  await table.settle();
  return sum(await Promise.all(sizes.values())) / 1000;
}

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
