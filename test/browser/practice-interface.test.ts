import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  accessibilityFaults,
  clickAt,
  dragBetween,
  hoverAt,
  openTable,
  screenshot,
  tokenCentre,
} from "./support/index.ts";
import { openChat, openTab } from "./support/windows.ts";

const SCENE = {
  name: "Field",
  width: 2000,
  height: 1500,
  padding: 0,
  tokenVision: false,
  grid: { type: 1, size: 100 },
};
const PATIENT = { timeout: 30_000 };

async function showScene(page: Page): Promise<void> {
  await page.evaluate(`Scene.create(${JSON.stringify(SCENE)}).then(() => undefined)`);
  await page.waitForFunction("canvas.ready");
  await page.keyboard.press("Escape");
}

function expectIn(page: Page, expression: string): ReturnType<typeof expect.poll> {
  return expect.poll(() => page.evaluate(expression), PATIENT);
}

test("a GM makes an actor, drops it on the map, and moves, turns and deletes its token", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await showScene(gm);
  const actors = await openTab(gm, "actors");
  await actors.getByRole("button", { name: "Create Actor" }).click();
  await gm.locator("dialog").getByLabel("Name").fill("<b>Scouts</b>");
  await gm.locator("dialog").getByLabel("Type").selectOption("athlete");
  await gm.keyboard.press("Enter");
  const entry = actors.locator(".entry", { hasText: "<b>Scouts</b>" });
  await entry.waitFor();
  await gm.locator(".application.sheet").getByRole("button", { name: "Close Window" }).click();

  await entry.dragTo(gm.locator("#board"), { targetPosition: { x: 300, y: 350 } });
  await expectIn(gm, "canvas.tokens.placeables.filter((token) => token.hitArea).length").toBe(1);
  const token = "canvas.scene.tokens.contents[0]._source";
  const { x, y } = await gm.evaluate<{ x: number; y: number }>(token);
  const from = await tokenCentre(gm, "<b>Scouts</b>");
  await dragBetween(gm, from, { x: from.x + 400, y: from.y });
  await expectIn(gm, token).toMatchObject({ x: x + 400, y, rotation: 270 });
  await gm.keyboard.press("ArrowDown");
  await expectIn(gm, token).toMatchObject({ x: x + 400, y: y + 100, rotation: 0 });
  await gm.keyboard.down("Shift");
  await gm.mouse.wheel(0, 100);
  await gm.keyboard.up("Shift");
  await expectIn(gm, token).toMatchObject({ rotation: 45 });
  await screenshot(gm, "table-token");
  expect(await accessibilityFaults(gm.locator("#interface"))).toEqual([]);

  // A token that is still gliding is not yet where the click aims.
  await expectIn(gm, "canvas.scene.tokens.contents[0].x").toBe(x + 400);
  await expectIn(gm, "canvas.scene.tokens.contents[0].y").toBe(y + 100);
  await clickAt(gm, await tokenCentre(gm, "<b>Scouts</b>"), { clickCount: 2 });
  await gm.locator(".application.sheet").getByRole("button", { name: "Close Window" }).click();
  await gm.keyboard.press("Delete");
  await expectIn(gm, "canvas.tokens.placeables.length").toBe(0);
});

test("a GM draws, configures and moves Regions, and the canvas rests between changes", async () => {
  const table = await openTable();
  const gm = await table.join("gm", { theme: "light" });
  await showScene(gm);
  await gm.getByRole("button", { name: "Region Controls" }).click();
  await gm.getByRole("button", { name: "Draw Rectangle" }).click();
  await dragBetween(gm, { x: 200, y: 200 }, { x: 700, y: 600 });
  const config = gm.locator(".region-config");
  await config.getByLabel("Name").fill("Marsh");
  await config.getByRole("button", { name: "Add Behavior" }).click();
  await gm.locator("dialog").getByRole("button", { name: "Create" }).click();
  await gm.locator(".region-behavior-config").waitFor();
  await screenshot(gm, "table-region");
  await gm.getByRole("button", { name: "Update Behavior" }).click();
  await config.getByRole("button", { name: "Update Region" }).click();
  await config.waitFor({ state: "detached" });
  await expectIn(gm, "canvas.scene.regions.getName('Marsh').behaviors.size").toBe(1);

  await gm.getByRole("button", { name: "Select Regions" }).click();
  await dragBetween(gm, { x: 400, y: 400 }, { x: 900, y: 400 });
  await expectIn(gm, "Math.round(canvas.scene.regions.getName('Marsh').shapes[0].x / 100)").toBe(7);

  await gm.getByRole("button", { name: "Draw Polygon" }).click();
  await clickAt(gm, { x: 200, y: 900 });
  await clickAt(gm, { x: 700, y: 900 });
  await hoverAt(gm, { x: 400, y: 1300 });
  await clickAt(gm, { x: 400, y: 1300 }, { clickCount: 2 });
  await expectIn(gm, "canvas.scene.regions.contents[1]?.shapes[0].points.length").toBe(6);

  const framesPainted = `new Promise((resolve) => {
    let frames = 0;
    canvas.app.renderer.on("postrender", () => frames++);
    setTimeout(() => resolve(frames), 500);
  })`;
  await expectIn(gm, framesPainted).toBe(0);
});

test("the chat log shows each user their messages, and its links open the journal at a heading", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "cn" });
  await gm.evaluate(`(async () => {
    const content = "<p>Filler</p>".repeat(60) + "<h2>Morale Checks</h2><p>Roll.</p>";
    const pages = [{ name: "Start" }, { name: "Rules", text: { content } }];
    const journal = await JournalEntry.create({ name: "Manual", pages, ownership: { default: 2 } });
    await ChatMessage.create({ content: "secret", whisper: [game.user.id] });
    await ChatMessage.create({ content: "@UUID[" + journal.pages.getName("Rules").uuid + "#morale-checks]{Why}" });
  })()`);
  await player.locator("#chat-notifications .chat-input").fill("<i>hello</i>");
  await player.keyboard.press("Enter");
  const texts = (page: Page) => () => page.locator("#chat .message-content").allTextContents();
  await expect.poll(texts(gm), PATIENT).toEqual(["secret", "Why", "<i>hello</i>"]);
  await expect.poll(texts(player), PATIENT).toEqual(["Why", "<i>hello</i>"]);

  await (await openChat(player)).locator(".content-link").click();
  expect(await player.locator(".journal-sheet .anchored").textContent()).toBe("Morale Checks");
  await screenshot(player, "table-journal");
  expect(await accessibilityFaults(player.locator("body"))).toEqual([]);

  await gm.keyboard.press("Escape");
  await (await openChat(gm)).getByRole("button", { name: "Clear Chat Log" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect.poll(texts(player), PATIENT).toEqual([]);
});

test("a window keeps its focus and place, reads its form, and refuses faulty templates", async () => {
  const templates: Record<string, string> = {
    sound: `<div><input name="size" type="number" value="3"><input name="on" type="checkbox"></div>`,
    twoRoots: "<p></p><p></p>",
    noPartial: `<p>{{> "absent.hbs"}}</p>`,
    noHelper: "<p>{{add 1 2}}</p>",
  };
  const table = await openTable();
  const page = await table.join("player");
  await page.route("**/sample/*", (route) =>
    route.fulfill({ body: templates[route.request().url().split("/").at(-1)!] }),
  );
  const open = (template: string): Promise<unknown> =>
    page.evaluate(`(async () => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Sample extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { body: { template: "${template}" } };
      }
      const form = { submitOnChange: true, handler: (_event, _form, data) => (window.sent = data.object) };
      window.sample = await new Sample({ id: "sample", tag: "form", form }).render({ force: true });
    })().catch((error) => error.message)`);
  expect(await open("sample/twoRoots")).toContain("single HTML element");
  expect(await open("sample/noPartial")).toContain("absent.hbs");
  expect(await open("sample/noHelper")).toContain('Missing helper: "add"');
  expect(await open("absent.hbs")).toContain("no template at absent.hbs");
  await expect.poll(() => table.takeErrors(), PATIENT).toEqual([expect.stringContaining("404")]);

  await open("sample/sound");
  const frame = page.locator("#sample");
  await frame.getByRole("checkbox").check();
  await expectIn(page, "window.sent").toEqual({ size: 3, on: true });
  const { x, y } = (await frame.boundingBox())!;
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x - 80, y + 70);
  await page.mouse.up();
  await frame.getByRole("spinbutton").focus();
  await page.evaluate("sample.render().then(() => undefined)");
  expect(await frame.boundingBox()).toMatchObject({ x: x - 100, y: y + 50 });
  expect(await page.evaluate("document.activeElement.name")).toBe("size");

  // The first Escape only leaves the field.
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await frame.waitFor({ state: "detached" });
});
