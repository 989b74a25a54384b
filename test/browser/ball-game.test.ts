import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  accessibilityFaults,
  openTable,
  screenshot,
  scriptDice,
  seedDice,
  USERS,
  type PracticeTable,
} from "./support/index.ts";
import { dismissBriefing, silenceTips } from "./support/scenario.ts";
import { closeWindow, enter, expectNotice, field, openSheet } from "./support/windows.ts";

const OLD_HERON = "jadeVeteran00000";

const matchOf = (page: Page): Locator => page.locator("#maztica-match");
const button = (root: Locator, name: string | RegExp): Locator =>
  root.getByRole("button", { name }).first();

async function shows(locator: Locator, text: string | RegExp): Promise<void> {
  await locator.filter({ hasText: text }).first().waitFor();
}

/** A GM's tab, with the Actors sidebar on view. */
async function joinAsGm(table: PracticeTable): Promise<Page> {
  const gm = await table.join("gm");
  await gm.locator('#sidebar-tabs [data-tab="actors"]').click();
  return gm;
}

function fameOf(page: Page, id: string): Promise<number> {
  return page.evaluate(`game.actors.get("${id}").system.athletics.fame`);
}

test("court.match: two players play a court match, with a shot through the ring", async () => {
  const table = await openTable();
  const gm = await joinAsGm(table);
  const [one, two] = [await table.join("player"), await table.join("player2", { theme: "light" })];
  const [board, jade, sun] = [gm, one, two].map(matchOf);

  await gm.locator(".ball-launch").click();
  const setup = gm.locator("#maztica-match-setup");
  await button(setup, "Use the ready teams").click();
  await shows(setup, "Old Heron");
  await setup.getByLabel("Place of Old Heron").selectOption("goal");
  await shows(setup, "Jade Serpents: 2 in goal, 2 at midfield");
  expect(await button(setup, "Start the match").isDisabled()).toBe(true);
  await setup.getByLabel("Place of Old Heron").selectOption("field");
  await setup.locator('[name="control-b"]').selectOption(USERS.player2._id);
  // The first player owns the Jade Serpents' actors; the second was handed the other team.
  await gm.evaluate(`Promise.all(game.actors.filter(({ id }) => id.startsWith("jade"))
    .map((actor) => actor.update({ "ownership.${USERS.player._id}": 3 }))).then(() => {})`);
  await table.settle();
  expect(await accessibilityFaults(setup)).toEqual([]);
  await screenshot(gm, "ball-setup");
  await setup.getByLabel("What hangs on it").fill("<b>The salt beds</b>");
  await button(setup, "Start the match").click();

  await shows(sun.locator(".ball-team[data-team=b]"), "Your team");
  await shows(jade.locator(".ball-team[data-team=b]"), "Player 2");
  // Anybody may play on through a routine roll, so nobody is told to wait.
  await shows(sun, "Play on");
  expect(await sun.innerText()).not.toContain("Waiting");
  await shows(sun.locator(".ball-middle"), "<b>The salt beds</b>");
  expect(await sun.locator('[data-action="move"]').count()).toBe(0);
  const forged = `game.system.api.giveMatchOrder({ kind: "move", action: "contest", player: 1 })`;
  expect(await two.evaluate(forged)).toBe(false);

  await gm.evaluate(() => game.togglePause(true, { broadcast: true }));
  await button(jade, "Contest 50%").click();
  await expectNotice(one, "The game is paused");
  await gm.evaluate(() => game.togglePause(false, { broadcast: true }));

  await scriptDice(gm, { d20: [3, 18, 8, 7, 6] });
  await button(jade, "Contest 50%").click();
  await button(sun, /^Contest/).click();
  await shows(jade, "Quetzal Plume has the shot");
  expect(await accessibilityFaults(jade)).toEqual([]);
  await screenshot(one, "ball-court");
  // Half of Wisdom 16, Dexterity 14 and Strength 12: 8/20 × 7/20 × 6/20.
  await button(jade, "Old Heron: Try for the ring, 4.2%").click();
  await shows(sun.locator(".ball-banner"), "The name of Old Heron");
  await shows(sun, "Game 2 of 3");
  await table.settle();
  await screenshot(two, "ball-ring");
  expect(await fameOf(two, OLD_HERON)).toBe(1);

  await button(board, "Undo").click();
  await shows(sun, "Game 1 of 3");
  await table.settle();
  expect(await fameOf(two, OLD_HERON)).toBe(0);
  await scriptDice(gm, { d20: [1, 1, 1] });
  await button(jade, /^Old Heron: Try for the ring/).click();
  await shows(sun, "Game 2 of 3");

  await table.reload(two);
  await shows(sun, "Game 2 of 3");
  await closeWindow(sun);
  await table.settle();
  await table.reload(two);
  expect(await sun.count()).toBe(0);
  await two.locator('#scene-controls [data-tool="ballGame"]').click();
  await shows(sun, "Old Heron puts the ball through the ring!");

  await scriptDice(gm, { d20: [20, 1, 6, 20, 13] });
  await button(jade, /^Contest/).click();
  await button(sun, /^Contest/).click();
  await shows(jade, "Waiting for Thunder Hip.");
  await button(sun, "Shoot 30%").click();
  await button(jade, /^Block/).click();
  await shows(jade, "Only Stone Wall can stop it now");
  await button(jade, "Block 60%").click();
  await shows(jade.locator(".ball-banner"), "Thunder Hip scores for Sun Jaguars! 0–1.");
  await screenshot(gm, "ball-goal");

  await seedDice(gm, 4);
  await board.locator("#ball-computer-game").click();
  for (const window of [board, jade, sun]) await shows(window, "Game 3 of 3");
  for (let presses = 0; (await board.locator("#ball-play-on").count()) > 0; presses++) {
    expect(presses).toBeLessThan(200);
    const mayPlayOn = (await jade.locator("#ball-play-on").count()) > 0 ? jade : sun;
    const before = await board.getAttribute("data-revision");
    await mayPlayOn.locator("#ball-play-on").press("Enter");
    for (const window of [board, jade, sun]) {
      await window.and(window.page().locator(`:not([data-revision="${before}"])`)).waitFor();
    }
  }
  for (const window of [board, jade, sun]) await shows(window, "The match goes to");
  const games = await sun.locator("[data-score]").allTextContents();
  expect(Number(games[0]) + Number(games[1])).toBe(3);
  await gm.locator('#sidebar-tabs [data-tab="chat"]').click();
  await shows(gm.locator(".ball-card"), "The match goes to");
  await screenshot(gm, "ball-final");
  await one.close();
  const reader = await table.join("player", { lang: "cn" });
  const card = reader.locator("#chat .message:has(.ball-card)").last();
  await expect.poll(() => card.textContent()).toContain(`终场 · 玉蛇队 ${games.join("–")}`);
});

test("open.field: fifty a side play past sunset, with the GM stepping in", async () => {
  const table = await openTable();
  const gm = await joinAsGm(table);
  const player = await table.join("player", { lang: "cn", theme: "light" });
  await gm.evaluate(`Actor.createDocuments([
    { name: "Hill villager", type: "athlete", system: { athletics: { dexterity: 12 } } },
    { name: "Lake villager", type: "athlete", system: { athletics: { rating: 11 } } },
    { name: "Champion", type: "hero", ownership: { "${USERS.player._id}": 3 } },
    { name: "Spearmen", type: "unit" },
  ]).then(() => {})`);

  await gm.locator(".ball-launch").click();
  const setup = gm.locator("#maztica-match-setup");
  await setup.locator('[name="rules"]').selectOption("open");
  const drag = async (name: string, team: string, players?: number): Promise<void> => {
    const side = setup.locator(`[data-team="${team}"]`);
    await gm
      .locator("#actors [data-entry-id]", { hasText: name })
      .dragTo(side.locator(".ball-drop"));
    if (players) await shows(side, `Players: ${players}`);
  };
  await drag("Spearmen", "a");
  await expectNotice(gm, "Only athletes and heroes can play");
  await drag("Hill villager", "a", 1);
  await drag("Champion", "a", 2);
  await drag("Hill villager", "a", 3);
  await drag("Lake villager", "b", 1);
  await drag("Lake villager", "b", 2);
  await enter(setup.getByLabel("Number of Hill villager").last(), "48");
  await shows(setup, "Players: 50");
  await enter(setup.getByLabel("Number of Lake villager").last(), "49");
  await enter(setup.getByLabel("Field length"), "52800");
  await enter(setup.getByLabel("Starting hour"), "16");
  await setup.getByLabel("First ball").selectOption("a");
  await setup.locator('[name="control-b"]').selectOption("computer");
  await table.settle();
  expect(await setup.getByText("Players: 50").count()).toBe(2);
  await screenshot(gm, "ball-setup-open");
  await seedDice(gm, 11);
  await scriptDice(gm, { d20: [10] });
  await button(setup, "Start the match").click();

  const [board, watching] = [gm, player].map(matchOf);
  await shows(board, "Champion must keep the ball");
  await button(watching, "护球 50%").click();
  await button(watching, /^带球/).click();
  await shows(board, "52,440 ft to goal");
  await shows(board, "Blockers: 48 · opponents held: 48 · free: 1");

  await button(board, "Step in").click();
  await board.locator("#ball-obstacle-at").fill("60000");
  await button(board, "Place").click();
  await expectNotice(gm, "from 1 to 52799");
  await board.locator("#ball-obstacle-at").fill("20000");
  await button(board, "Place").click();
  await watching.locator(".ball-obstacle").waitFor();
  await board.locator("#ball-give-at").fill("26400");
  await button(board, /^Give/).click();
  await shows(board, "26,400 ft to goal");
  expect(await accessibilityFaults(board)).toEqual([]);
  await screenshot(gm, "ball-open");
  await button(board, "Step in").click();

  await watching.locator("#ball-play-on").click();
  await shows(board, "Day 1, 18:00");
  await shows(watching, "日出之前，球不可移动");
  expect(await board.locator('[data-action="move"]').count()).toBe(0);
  await screenshot(player, "ball-night");
  const ballAt = "game.system.api.matchState().then(({ match }) => match.log.at(-1).ballAt)";
  const atSunset = await player.evaluate(ballAt);
  await button(board, "Wait for sunrise").click();
  await shows(board, "Day 2, 6:00");
  const sunrise = `game.system.api.matchState()
    .then(({ match }) => match.log.find(({ kind }) => kind === "sunrise").ballAt)`;
  expect(await gm.evaluate(sunrise)).toBe(atSunset);

  await board.locator("#ball-computer-match").click();
  await shows(board.locator(".ball-banner"), "The match goes to");
  await shows(watching, "赢得对抗");
});

test("ball.check: a match beside a battle follows its sheets, and refuses bad orders", async () => {
  const table = await openTable({ scenario: "starter" });
  const gm = await table.join("gm", { theme: "light" });
  await dismissBriefing(gm);
  await silenceTips(gm);
  const api = (call: string): Promise<unknown> => gm.evaluate(`game.system.api.${call}`);
  const battle = await api("battleState()");
  const board = matchOf(gm);

  expect(await api(`startMatch({ rules: "beach" })`)).toBe(false);
  await expectNotice(gm, "plan.rules");
  expect(await api("startMatch()")).toBe(true);
  await board.waitFor();
  expect(await api("undoMatch()")).toBe(true);
  await board.waitFor({ state: "detached" });
  expect(await api("startMatch()")).toBe(true);
  expect(await api(`giveMatchOrder({ kind: "giveBall", player: 1 })`)).toBe(true);
  await button(board, "Shoot 30%").waitFor();

  const sheet = await openSheet(gm, "Quetzal Plume");
  await enter(field(sheet, "Ball Game rating"), "99");
  await expectNotice(gm, "Ball Game rating");
  await table.settle();
  await enter(field(sheet, "Ball Game rating"), "");
  // The rating now follows Dexterity 14, so a shot needs 7.
  await shows(sheet, /Shot on target\s*35%/);
  expect(await accessibilityFaults(sheet)).toEqual([]);
  await screenshot(gm, "ball-athlete");
  await closeWindow(sheet);
  await button(board, "Shoot 35%").waitFor();

  await gm.evaluate(`game.actors.getName("Thunder Hip").delete().then(() => {})`);
  await gm.emulateMedia({ reducedMotion: "no-preference" });
  const ballPlace = (): Promise<string | null> =>
    board.locator("[data-moves]").getAttribute("style");
  const before = await ballPlace();
  await scriptDice(gm, { d20: [8] });
  await button(board, "Shoot 35%").dblclick();
  await shows(board, "Thunder Hip has the shot");
  await table.settle();
  expect(await ballPlace()).not.toBe(before);
  expect(await board.locator('.ball-plays [data-kind="wide"]').count()).toBe(1);
  expect(await api("battleState()")).toEqual(battle);
});

test("teams are made by dropping and adding, a card waits for the replay, and a rematch is offered", async () => {
  const table = await openTable();
  const gm = await joinAsGm(table);
  await gm.locator(".ball-launch").click();
  const setup = gm.locator("#maztica-match-setup");
  const [a, b] = ["a", "b"].map((team) => setup.locator(`section[data-team=${team}]`));
  async function drop(team: Locator, type: string, uuid: string): Promise<void> {
    const dataTransfer = await gm.evaluateHandle(
      (data) => {
        const transfer = new DataTransfer();
        transfer.setData("text/plain", JSON.stringify(data));
        return transfer;
      },
      { type, uuid },
    );
    await team.dispatchEvent("drop", { dataTransfer });
  }
  const uuids = await gm.evaluate(async (id) => {
    const pack = game.packs.get("maztica-battlesystem.teams-en");
    const heron = await pack.getDocument(id);
    await Actor.create({ name: "Champion", type: "hero" });
    return { heron: heron.uuid, rivals: pack.folders.find((it) => it.id !== heron.folder.id).uuid };
  }, OLD_HERON);
  await drop(a, "Actor", uuids.heron);
  await shows(a.locator("li"), "Old Heron");
  await drop(b, "Folder", uuids.rivals);
  await shows(b.locator("li"), "Thunder Hip");
  expect(await b.getByLabel("Place of Turtle Shell").inputValue()).toBe("goal");
  for (const count of [1, 2]) {
    await a.locator("#ball-pick-a").selectOption({ label: "Champion" });
    await button(a, "Add").click();
    await a.locator("li").nth(count).waitFor();
  }
  await screenshot(gm, "ball-dropped");
  await button(setup, "Start the match").click();

  const board = matchOf(gm);
  await board.locator("#ball-computer-match").waitFor();
  await table.settle();
  await gm.emulateMedia({ reducedMotion: "no-preference" });
  await gm.clock.install();
  await gm.clock.pauseAt(Date.now() + 60_000);
  await board.locator("#ball-computer-match").click();
  const card = gm.locator("#chat .chat-message", { hasText: "The match goes to" });
  await card.waitFor({ state: "attached" });
  const visibility = () => card.evaluate((it) => getComputedStyle(it).visibility);
  expect(await visibility()).toBe("hidden");
  await gm.clock.resume();
  await shows(board, "The match goes to");
  await expect.poll(visibility).toBe("visible");

  await button(board, "New match").click();
  await shows(a.locator("li"), "Old Heron");
  expect([await a.locator("li").count(), await b.locator("li").count()]).toEqual([3, 4]);
  await button(setup, "Start the match").click();
  await shows(board, "Game 1 of 3");
});
