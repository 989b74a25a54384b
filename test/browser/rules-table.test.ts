import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { accessibilityFaults, openTable } from "./support/index.ts";
import { button, confirm, enter, expectNotice, field } from "./support/windows.ts";

test("the rules table is edited, exported, reset and imported; bad input changes nothing", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    await new (game.settings.menus.get("maztica-battlesystem.rulesTable").type)().render(true);
  });
  const window = gm.locator("#maztica-rules-table");
  const stored = async (): Promise<unknown> => {
    await table.settle();
    return gm.evaluate(() => game.settings.get("maztica-battlesystem", "rulesTable"));
  };
  const upload = (text: string): Promise<void> =>
    window.locator("[type=file]").setInputFiles({
      name: "mine.json",
      mimeType: "application/json",
      buffer: Buffer.from(text),
    });

  await enter(field(window, "Usual turn limit"), "8");
  await table.settle();
  await field(window, "A roll equal to AR saves").uncheck();
  const corrections = { turnLimit: 8, saveOnEqual: false };
  expect(await stored()).toEqual(corrections);
  await enter(field(window, "Usual turn limit"), "100");
  await expectNotice(gm, "Usual turn limit must be from 1 to 99, not 100");
  expect(await stored()).toEqual(corrections);
  expect(await field(window, "Usual turn limit").inputValue()).toBe("8");

  await enter(field(window, "Lowest face that gives 1 hit"), "8");
  await expectNotice(gm, "(8) cannot be above “Lowest face that gives 2 hits” (6)");
  expect(await stored()).toEqual(corrections);

  await field(window, "Search").fill("turn limit");
  expect(await window.locator("fieldset:visible").count()).toBe(1);
  expect(await accessibilityFaults(window)).toEqual([]);

  const download = gm.waitForEvent("download");
  await button(window, "Export").click();
  const exported = readFileSync(await (await download).path(), "utf8");
  await button(window, "Reset all").click();
  await confirm(gm);
  expect(await stored()).toEqual({});

  const file = JSON.parse(exported);
  for (const [text, cause] of [
    ["{ turnLimit", "cannot be read as JSON"],
    ["null", "not a rules table"],
    [JSON.stringify({ ...file, version: 2 }), "format version 2"],
    [JSON.stringify({ ...file, rules: { pikeRanks: 2, turnLimit: 0 } }), "Usual turn limit"],
    [JSON.stringify({ ...file, rules: { turnLimt: 3 } }), "turnLimt"],
  ]) {
    await upload(text);
    await expectNotice(gm, cause);
  }
  expect(await stored()).toEqual({});

  await upload(exported);
  await confirm(gm);
  expect(await stored()).toEqual(corrections);
  await button(window, "Usual turn limit: Back to 12").click();
  expect(await stored()).toEqual({ saveOnEqual: false });
});
