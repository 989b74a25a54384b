import type { Locator, Page } from "playwright-core";

/** Opens the sheet of the token of that name, or else of the world's actor or item. */
export async function openSheet(page: Page, name: string): Promise<Locator> {
  const id = await page.evaluate(async (name) => {
    const { sheet } =
      game.scenes.current?.tokens.getName(name)?.actor ??
      game.actors.getName(name) ??
      game.items.getName(name);
    await sheet.render({ force: true });
    return sheet.id;
  }, name);
  return page.locator(`[id="${id}"]`);
}

export async function closeWindow(window: Locator): Promise<void> {
  await window.locator(".window-header [data-action=close]").click();
  await window.waitFor({ state: "detached" });
}

/** The sidebar shows one tab at a time, and starts collapsed. */
export async function openTab(page: Page, name: string): Promise<Locator> {
  const tab = page.locator(`#sidebar #${name}`);
  if (!(await tab.isVisible())) await page.locator(`#sidebar-tabs [data-tab=${name}]`).click();
  return tab;
}

export function openTracker(page: Page): Promise<Locator> {
  return openTab(page, "combat");
}

export function openChat(page: Page): Promise<Locator> {
  return openTab(page, "chat");
}

/** Does something in the chat log, and goes back to the tab that was open. */
export async function inChat<Result>(
  page: Page,
  action: (chat: Locator) => Promise<Result>,
): Promise<Result> {
  const before = await page.evaluate(() => ui.sidebar.tabGroups.primary);
  const result = await action(await openChat(page));
  await openTab(page, before);
  return result;
}

export function button(root: Locator | Page, name: string): Locator {
  return root.getByRole("button", { name, exact: true });
}

export function field(root: Locator, label: string): Locator {
  return root.getByLabel(label, { exact: true });
}

/** Types over a field and leaves it. */
export async function enter(input: Locator, text: string): Promise<void> {
  await input.fill(text);
  await input.blur();
}

/** Waits for a notification with these words, and clears it away with any others. */
export async function expectNotice(page: Page, words: string | RegExp): Promise<void> {
  await page.locator("#notifications li", { hasText: words }).first().waitFor();
  await page.locator("#notifications").evaluate((list) => list.replaceChildren());
}

/** Says yes to the question that one of our windows has asked. */
export function confirm(page: Page): Promise<void> {
  return page.locator("dialog.maztica [data-action=yes]").click();
}
