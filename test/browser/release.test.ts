import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { writeRelease } from "../../tools/release/release.ts";
import { scratchFolder } from "../support/scratch.ts";
import { battleState } from "./support/battle.ts";
import { playUntil } from "./support/clicks.ts";
import { openTable } from "./support/index.ts";
import { dismissBriefing } from "./support/scenario.ts";

function unpackedRelease(): string {
  const [zip] = writeRelease("dist", scratchFolder());
  const folder = scratchFolder();
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

test("the unpacked zip loads and plays, under a route prefix", async () => {
  const systemFolder = unpackedRelease();
  const table = await openTable({ systemFolder, routePrefix: "games/friday", scenario: "starter" });
  const requested: string[] = [];
  const gm = await table.join("gm", {
    beforeLoad: async (page) => page.on("request", (request) => requested.push(request.url())),
  });
  await dismissBriefing(gm);
  await playUntil(gm, 1, "firstMove");
  expect((await battleState(gm)).battle).toMatchObject({ turn: 1, step: "firstMove" });

  await gm.evaluate(async () => {
    await game.system.api.openManual();
    await game.system.api.openArmyBuilder();
    await game.system.api.startMatch();
    await game.actors.contents[0].sheet.render({ force: true });
  });
  await table.settle();
  expect(table.server.address).toMatch(/\/games\/friday\/$/);
  const fetched = requested.filter((address) => address.startsWith("http"));
  expect(fetched.filter((address) => address.includes("/assets/maps/"))).not.toEqual([]);
  expect(fetched.filter((address) => !address.startsWith(table.server.address))).toEqual([]);
});
