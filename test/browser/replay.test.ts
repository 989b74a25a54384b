import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLogFile } from "../../module/applications/replay/log-file.ts";
import { momentsOf } from "../../module/applications/replay/moments.ts";
import { battleState, idOf, order, stageBattle } from "./support/battle.ts";
import { expectText, playUntil } from "./support/clicks.ts";
import { accessibilityFaults, openTable, screenshot, scriptDice } from "./support/index.ts";
import { button, closeWindow, expectNotice, openTab, openTracker } from "./support/windows.ts";

const DONE = { done: true };
const MARKUP = "<img src=x>";
const plain = (value) => JSON.parse(JSON.stringify(value));

async function openReplays(page) {
  await button(await openTab(page, "journal"), "Replays").click();
  return page.locator("#maztica-replay");
}

test("a player watches a finished battle and saves its log, which opens without its world", async () => {
  const table = await openTable({ shared: true });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const system = { figures: 12, points: 1, status: { frontage: 4 } };
  await stageBattle(table, gm, {
    units: [
      { name: "Macas", side: "a", x: 24, y: 22.5, system },
      { name: "Chief", side: "a", x: 28, y: 23, type: "hero", system: { command: 10 } },
      { name: "Levy", side: "b", x: 24, y: 16.5, system },
    ],
    ground: [{ name: "Wood", terrain: "lightForest", x: 6, y: 8, width: 10, depth: 8 }],
    at: { step: "firstMove", objectives: [{ kind: "captives", side: null }] as never },
  });
  await gm.evaluate(async () => {
    const effects = [{ stat: "dice", value: 1 }];
    const { actor } = game.scenes.active.tokens.getName("Macas");
    await actor.createEmbeddedDocuments("Item", [
      { name: "Fury", type: "ability", system: { effects } },
    ]);
  });
  await table.settle();
  const unit = idOf("Macas");
  const give = async (given) => expect(await order(gm, given)).toEqual(DONE);
  await give({ type: "joinUnit", unit: idOf("Chief"), target: unit });
  await give({ type: "capture", unit, on: true });
  await give({ type: "move", unit, to: { x: 24, y: 21.5 } });
  expect(await gm.evaluate(() => game.system.api.undo())).toEqual(DONE);
  await give({ type: "move", unit, to: { x: 24, y: 19.5 } });

  const replay = await openReplays(player);
  await expectText(replay, "no finished battle");
  await closeWindow(replay);
  await playUntil(gm, 1, "melee");
  await scriptDice(gm, { d6: [4, 4, 4, ...Array(9).fill(1)], d10: Array(9).fill(1) });
  await give({ type: "resolveMelees" });
  await give({ type: "judge" });
  const end = plain(await battleState(gm));
  expect(end.units[0]).toMatchObject({ heroes: [idOf("Chief")], captives: [{ figures: 3 }] });

  await button(await openTracker(player), "Watch the replay").click();
  const picture = replay.locator("canvas[style]");
  const whole = (await picture.boundingBox())!.width;
  // The player's tab did not write the log, but nothing has changed since.
  await replay.getByRole("slider").press("End");
  await expectText(replay.locator(".mz-replay-events"), "Victory to");
  await button(replay, "Zoom in").click();
  await expect.poll(async () => (await picture.boundingBox())!.width).toBeGreaterThan(whole);
  await closeWindow(replay);

  await button(await openTracker(gm), "End battle").click();
  const bars = gm.locator(".mz-casualties .mz-strength-bars b");
  await bars.first().waitFor();
  // The Levy lost 3 of its 12 in turn 1, and the battle was judged in turn 2.
  expect((await bars.allTextContents()).join(" ")).toBe("100 100 100 75 100 75");
  await screenshot(gm, "replay-report");
  await table.settle();

  const world = table.dump();
  await openReplays(player);
  const story = replay.locator(".mz-replay-events");
  await button(replay, "One moment on").click();
  await expectText(story, "Chief");
  await button(replay, "One moment on").click();
  await expectText(story, "An Undo");
  // Play goes on at once, and the second click pauses it.
  await button(replay, "Play").dblclick();
  const slider = replay.getByRole("slider");
  expect(await slider.inputValue()).toBe("3");
  await button(replay, "Play").waitFor();
  await slider.press("End");
  await expectText(story, "Turn 2");
  await slider.press("ArrowLeft");
  expect(await accessibilityFaults(replay)).toEqual([]);
  await screenshot(player, "replay");
  const download = player.waitForEvent("download");
  await button(replay, "Save the log").click();
  const text = readFileSync(await (await download).path(), "utf8");
  expect(plain(momentsOf(await readLogFile(new Blob([text]))).at(-1).state)).toEqual(end);
  await table.settle();
  expect(table.dump()).toEqual(world);

  await gm.evaluate(async () => {
    for (const gone of [...game.journal, ...game.scenes]) await gone.delete();
  });
  const choose = (content) =>
    replay
      .locator("[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(content) });
  await choose(text.replace('"format":1', '"format":7'));
  await expectNotice(player, "a newer release wrote it, in format 7");
  await choose(text.replace(/"name":"(?!Chief)[^"]+"/g, `"name":"${MARKUP}"`));
  await expectText(replay.locator(".mz-strength"), MARKUP);
  await button(replay, "One moment on").click();
  await expectText(story, MARKUP);
  expect(await replay.locator("img").count()).toBe(0);
});
