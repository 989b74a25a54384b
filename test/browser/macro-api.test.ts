import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFINITIONS } from "../../module/rules/battle/orders.ts";
import { openTable } from "./support/index.ts";

const PAGE = readFileSync("docs/macro-api.md", "utf8");

/** A line such as `odds.length; // → 3`. */
const CLAIM = /^(.+); \/\/ → (.+)$/gm;

test("the macro page names all of the API, and its examples give what it says", async () => {
  const table = await openTable();
  const gm = await table.join("gm");

  const functions = await gm.evaluate(() => Object.keys(game.system.api));
  expect(functions.filter((name) => !PAGE.includes(`\`${name}(`))).toEqual([]);
  const orders = DEFINITIONS.map(({ type }) => type);
  expect(orders).toContain("wheel");
  expect(orders.filter((type) => !PAGE.includes(`\n| \`${type}\``))).toEqual([]);

  let checked = 0;
  for (const [, example] of PAGE.matchAll(/^```js\n(.*?)^```/gms)) {
    const claims = await gm.evaluate(`(async () => {
      const [api, claims] = [game.system.api, []];
      ${example.replace(CLAIM, "claims.push([$1, $2]);")}
      return claims;
    })()`);
    for (const [found, said] of claims) expect(found, example).toEqual(said);
    checked += claims.length;
    await table.settle();
  }
  expect(checked).toBe(PAGE.match(/; \/\/ →/g)!.length);
});
