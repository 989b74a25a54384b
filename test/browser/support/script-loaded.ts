import type { Page } from "playwright-core";
import type { PracticeTable } from "./table.ts";

/** The kilobytes of the system's scripts that a tab fetches, with nothing clicked. */
export async function scriptLoaded(table: PracticeTable, user: "gm" | "player"): Promise<number> {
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
  return (await Promise.all(sizes.values())).reduce((sum, size) => sum + size, 0) / 1000;
}
