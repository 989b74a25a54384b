import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { idOf, order, stageBattle } from "./support/battle.ts";
import { selectUnit } from "./support/clicks.ts";
import { accessibilityFaults, openTable, screenshot } from "./support/index.ts";
import type { PracticeTable } from "./support/table.ts";

const RUN_TIMEOUT = 240_000;

const selfTest = (page: Page) => page.locator("#maztica-self-test");

async function openSettings(page: Page): Promise<void> {
  await page.locator("#sidebar-tabs [data-tab=settings]").click();
  await page.locator("#sidebar [data-action=configure]").click();
  await page.locator("#settings-config").waitFor();
}

async function start(gm: Page): Promise<void> {
  await openSettings(gm);
  await gm.locator("[data-key$='.selfTest']").click();
  await selfTest(gm).locator("[data-action=start]").click();
}

function reportOf(gm: Page): Promise<string> {
  return selfTest(gm).locator("textarea").inputValue({ timeout: RUN_TIMEOUT });
}

/** All that the server keeps, but for the queue's own count of orders, list of logs and lease. */
function worldOf(table: PracticeTable): object {
  const { Setting, User: _users, ...documents } = table.dump();
  return {
    ...documents,
    Setting: Setting.filter(({ key }) => !/(orderLedger|logs)$/.test(String(key))),
  };
}

test("the self-test passes beside a battle, and leaves the world and the view as they were", async () => {
  const table = await openTable();
  const gm = await table.join("gm", {
    initScript: "delete Navigator.prototype.clipboard",
  });
  await stageBattle(table, gm, {
    units: [
      { name: "Spears", side: "a", x: 20, y: 22 },
      { name: "Clubs", side: "b", x: 20, y: 10 },
    ],
  });
  const player = await table.join("player");
  await openSettings(player);
  expect(await player.locator("[data-key$='.selfTest']").count()).toBe(0);
  await selectUnit(gm, "Spears");
  const view = () =>
    gm.evaluate(() => ({
      scene: canvas.scene.id,
      at: [canvas.stage.pivot.x, canvas.stage.pivot.y, canvas.stage.scale.x],
      selected: canvas.tokens.controlled.map(({ id }) => id),
    }));
  await gm.evaluate(() => canvas.pan({ x: 700, y: 800, scale: 0.5 }));
  const [worldBefore, viewBefore] = [worldOf(table), await view()];

  await start(gm);
  await gm.evaluate(async () => {
    await ChatMessage.create({ content: "Meanwhile" });
  });
  await screenshot(gm, "self-test-running");
  const report = await reportOf(gm);
  expect(report.match(/^(FAIL|skip|error|warn).*/gm)).toBeNull();
  expect(report).toContain("Foundry: 13.347 (the practice table, not Foundry)\nModules: none\n");
  expect(report).toMatch(/^pass battle\.melee$/m);
  expect(report).not.toContain(new URL(table.server.address).host);
  expect(await accessibilityFaults(selfTest(gm))).toEqual([]);
  await screenshot(gm, "self-test-passed");

  await gm.evaluate(async () => {
    await game.messages.find(({ content }) => content === "Meanwhile").delete();
  });
  await table.settle();
  expect(worldOf(table)).toEqual(worldBefore);
  expect(await view()).toEqual(viewBefore);
  expect(await player.evaluate(() => canvas.scene.id)).toBe(viewBefore.scene);
  const deploy = { type: "deploy", unit: idOf("Spears"), x: 22, y: 28, facing: 180 } as const;
  expect(await order(player, deploy)).toEqual({ done: true });

  await selfTest(gm).locator("[data-action=copy]").click();
  const pasted = await gm.evaluateHandle(() => {
    const box = document.body.appendChild(document.createElement("textarea"));
    box.focus();
    return box;
  });
  await gm.keyboard.press("ControlOrMeta+V");
  expect(await pasted.inputValue()).toBe(report);
});

test("a run that fails, after one that was cut off, reports it and leaves nothing", async () => {
  const table = await openTable();
  const gm = await table.join("gm", { lang: "cn", theme: "light" });
  await table.settle();
  const before = worldOf(table);

  const cutOff = new Promise<void>((resolve) => {
    table.server.session.on("written", function cut({ documentName }) {
      if (documentName !== "Combat") return;
      table.server.session.off("written", cut);
      resolve(table.disconnect(gm));
    });
  });
  await start(gm);
  await cutOff;
  await table.reconnect(gm);
  expect(table.dump().Scene).toHaveLength(2);

  table.rejectWrite(({ documentName }) => documentName === "Region");
  await start(gm);
  const report = await reportOf(gm);
  expect(report.match(/^(FAIL|skip) [\w.]+/gm)).toEqual([
    "skip socket.sender",
    "FAIL battle.spell",
    "skip battle.undo",
  ]);
  expect(report).toContain("The server refused the write.");
  expect(await accessibilityFaults(selfTest(gm))).toEqual([]);
  await screenshot(gm, "self-test-failed");
  await table.settle();
  expect(worldOf(table)).toEqual(before);
});
