import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../module/content/catalogue.ts";
import { manualPages } from "../../tools/manual/pages.ts";
import { idOf, order, stageBattle } from "./support/battle.ts";
import { openTable, screenshot } from "./support/index.ts";

const journal = (page: Page) => page.locator(".journal-sheet");

test.each(LANGUAGES)(
  "a player reads the manual from a card and from the controls, in %s",
  async (lang) => {
    const table = await openTable();
    const gm = await table.join("gm");
    await stageBattle(table, gm, {
      units: [
        { name: "Spears", side: "a", x: 20, y: 22 },
        { name: "Clubs", side: "b", x: 20, y: 10 },
      ],
      at: { step: "firstMove" },
    });
    await order(gm, { type: "forceCheck", unit: idOf("Spears"), modifier: 0 });
    const player = await table.join("player", { lang, theme: lang === "cn" ? "light" : "dark" });

    await player.locator("#sidebar-tabs [data-tab=chat]").click();
    const link = player.locator("#chat .mz-card [data-rule]:visible").first();
    const rule = (await link.getAttribute("data-rule"))!;
    await link.click();
    const heading = journal(player).locator("h3.anchored");
    expect(await heading.locator("code").innerText()).toBe(rule);
    await screenshot(player, `manual-rule-${lang}`);

    await player.locator("#scene-controls [data-tool=manual]").click();
    const pages = manualPages(lang);
    const showing = (title: string) =>
      journal(player).locator("article h1", { hasText: title }).waitFor();
    await showing(pages[0].title);
    await screenshot(player, `manual-first-${lang}`);
    await journal(player).locator("a.content-link[data-hash=turn-victory]").first().click();
    await heading.filter({ hasText: "turn.victory" }).waitFor();

    for (const { title } of pages) {
      await journal(player).locator("nav").getByRole("button", { name: title }).click();
      await showing(title);
      expect(await journal(player).locator("a.broken").count()).toBe(0);
      expect(await journal(player).locator("article").innerText()).not.toContain("@UUID");
    }
  },
);
