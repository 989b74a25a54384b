import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { contentId } from "../../module/content/content-id.ts";
import type { BattleState } from "../../module/rules/battle/state.ts";
import { scenarioState } from "../../tools/content/battle-state.ts";
import { accessibilityFaults, openTable, screenshot, USERS } from "./support/index.ts";
import { dismissBriefing, silenceTips } from "./support/scenario.ts";

async function play(gm: Page, scenario: string, b: string = USERS.gm._id): Promise<void> {
  await gm.locator("#maztica-welcome select[name=a]").selectOption(USERS.player._id);
  await gm.locator("#maztica-welcome select[name=b]").selectOption(b);
  await gm.locator(`#maztica-welcome [data-scenario=${scenario}]`).click();
  await gm.locator("#maztica-welcome").waitFor({ state: "detached" });
  await gm.locator("#maztica-briefing").waitFor();
}

async function reopenWelcome(gm: Page): Promise<void> {
  await gm.locator("#sidebar-tabs [data-tab=compendium]").click();
  await gm.locator(".mz-welcome-launch").click();
}

function stateOn(page: Page): Promise<BattleState> {
  return page.evaluate(() => game.system.api.battleState(game.scenes.active));
}

/** The battle on the scene is the one that the build wrote for play without Foundry. */
function expectAsWritten(state: BattleState, scenario: string): void {
  const written = scenarioState(scenario);
  expect(state.battle).toEqual(written.battle);
  expect(state.table).toEqual(written.table);
  expect(state.units).toEqual(written.units);
  expect(state.ground.map(({ id, terrain }) => [id, terrain])).toEqual(
    written.ground.map(({ id, terrain }) => [id, terrain]),
  );
}

test("a new world's GM starts each scenario with one click, and a replay is a fresh copy", async () => {
  const table = await openTable({ greets: true });
  const gm = await table.join("gm");
  const welcome = gm.locator("#maztica-welcome");
  await welcome.waitFor();
  expect(await accessibilityFaults(welcome)).toEqual([]);
  await screenshot(gm, "welcome-en");
  expect((await welcome.locator(".mz-footer").boundingBox())!.height).toBeLessThan(50);

  for (const scenario of ["starter", "twoCities", "firstContact"]) {
    await play(gm, scenario);
    await dismissBriefing(gm);
    await table.settle();
    expectAsWritten(await stateOn(gm), scenario);
    expect(await gm.locator("#maztica-lesson").count()).toBe(scenario === "starter" ? 1 : 0);
    await screenshot(gm, `scenario-${scenario}`);
    await reopenWelcome(gm);
  }

  const archers = contentId("bowRegulars");
  await gm.evaluate(async (id) => {
    await game.scenes.contents[0].tokens.get(id).baseActor.update({ "system.status.lost": 5 });
  }, archers);
  await play(gm, "starter", USERS.player2._id);
  expectAsWritten(await stateOn(gm), "starter");
  const copies = await gm.evaluate((id) => {
    const [first, , , second] = game.scenes.contents;
    const { players } = game.combats.find(({ scene }) => scene === second).system;
    return {
      names: [first.name, second.name],
      players,
      lost: first.tokens.get(id).baseActor.system.status.lost,
    };
  }, archers);
  const folders = await gm.evaluate((id) => {
    const { folder } = game.scenes.active.tokens.get(id).baseActor;
    return [folder.folder.name, folder.name];
  }, archers);
  expect(folders).toEqual(["The Hill of First Spears (2)", "Mazticans (2)"]);
  expect(copies).toEqual({
    names: ["The Hill of First Spears", "The Hill of First Spears (2)"],
    players: { a: [USERS.player._id], b: [USERS.player2._id] },
    lost: 5,
  });
});

test("a player gets the briefing, the names and the tips in their own language, once", async () => {
  const table = await openTable({ scenario: "starter" });
  const gm = await table.join("gm");
  const offer = await gm.locator("#maztica-briefing").innerText();
  expect(offer).toContain("Play solo as Mazticans");
  expect(offer).not.toContain("You command");
  await dismissBriefing(gm);
  expect(await gm.locator("#maztica-welcome").count()).toBe(0);
  const lesson = (await gm.locator("#maztica-lesson").boundingBox())!;
  const tableTop = () => {
    const { sceneX: x, sceneY: y } = canvas.scene.dimensions;
    return canvas.clientCoordinatesFromCanvas({ x, y }).y;
  };
  await expect.poll(() => gm.evaluate(tableTop)).toBeGreaterThan(lesson.y + lesson.height);

  const player = await table.join("player", { lang: "cn", theme: "light" });
  const briefing = player.locator("#maztica-briefing");
  expect(await briefing.innerText()).toMatch(/初矛之丘[^]*你指挥：马兹特克军[^]*胜利条件/);
  expect(await accessibilityFaults(briefing)).toEqual([]);
  await screenshot(player, "briefing-cn");
  await dismissBriefing(player);

  const [wizard, captain] = [contentId("wizard"), contentId("captain")];
  await gm.evaluate(async (id) => {
    await game.scenes.active.tokens.get(id).update({ name: "The Admiral" });
  }, captain);
  await table.settle();
  const names = await player.evaluate(
    (ids) => {
      const [caster, renamed] = ids.map((id) => game.scenes.active.tokens.get(id));
      return [caster.name, caster.actor.name, caster.actor.items.contents[0].name, renamed.name];
    },
    [wizard, captain],
  );
  expect(names).toEqual(["法师", "法师", "寒冰锥", "The Admiral"]);

  for (const place of ["#combat", "#chat"]) {
    await expect.poll(() => player.locator(place).textContent()).toContain("马兹特克军");
    expect(await player.locator(place).textContent()).not.toContain("Mazticans");
  }

  const tip = player.locator("#maztica-lesson");
  expect(await tip.innerText()).toContain("部署");
  expect(await accessibilityFaults(tip)).toEqual([]);
  await tip.locator("[data-dismiss]").click();
  await table.settle();
  await table.reload(player);
  expect([await briefing.count(), await tip.count()]).toEqual([0, 0]);

  await silenceTips(gm);
  await gm.evaluate(() => game.system.api.giveOrder({ type: "closeStep" }));
  await player.locator("#maztica-lesson[data-tip=charge]").waitFor();
  await table.settle();
  expect(await gm.locator("#maztica-lesson").count()).toBe(0);

  await gm.evaluate(() => game.system.api.endBattle());
  await tip.waitFor({ state: "detached" });
});

test("Foundry's own importer starts a fresh copy too, and bad requests change nothing", async () => {
  const table = await openTable({ greets: true });
  const gm = await table.join("gm", { lang: "cn", theme: "light" });
  await gm.locator("#maztica-welcome").waitFor();
  await screenshot(gm, "welcome-cn");
  const seats = () =>
    gm
      .locator("#maztica-welcome .mz-seating select:not([name=level])")
      .evaluateAll((all) => all.map((it) => it.value));
  expect(await seats()).toEqual([USERS.gm._id, "computer"]);
  expect(await gm.locator("#maztica-welcome [data-scenario]").count()).toBe(0);
  const player = await table.join("player");
  await expect.poll(seats).toEqual([USERS.player._id, USERS.gm._id]);
  await gm.locator("#maztica-welcome [data-action=close]").click();
  const start = (page: Page, key: string): Promise<unknown> =>
    page.evaluate((scenario) => game.system.api.startScenario(scenario), key);
  await expect(start(player, "starter")).rejects.toThrow("Only a GM");
  await expect(start(gm, "waterloo")).rejects.toThrow("starter, twoCities, firstContact");
  expect(await gm.evaluate(() => game.scenes.size + game.actors.size)).toBe(0);

  await gm.locator("#sidebar-tabs [data-tab=compendium]").click();
  await gm.locator('[data-pack="maztica-battlesystem.scenarios-cn"]').click();
  await gm.locator(`[data-entry-id=${contentId("twoCities")}] [data-action=activateEntry]`).click();
  await gm.locator(".adventure-importer [data-action=importAdventure]").click();
  await player.locator("#maztica-briefing", { hasText: "The War of Two Cities" }).waitFor();
  await screenshot(player, "briefing-en");
  expect(await gm.evaluate(() => game.scenes.map(({ name }) => name))).toEqual(["双城之战"]);
});
