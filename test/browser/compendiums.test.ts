import { expect, test } from "vitest";
import { LANGUAGES, packName } from "../../module/content/catalogue.ts";
import { packContents } from "../../tools/content/pack-contents.ts";
import { openTable, screenshot } from "./support/index.ts";

test.each(LANGUAGES)("every pack entry opens in its sheet, in %s", async (lang) => {
  const table = await openTable();
  const gm = await table.join("gm", { lang });
  await gm.locator("#sidebar-tabs [data-tab=compendium]").click();

  const listed = gm.locator("#sidebar [data-pack]");
  const ids = await listed.evaluateAll((packs) => packs.map(({ dataset }) => dataset.pack!));
  expect(new Set(ids.map((id) => id.split("-").at(-1)))).toEqual(new Set([lang]));

  for (const pack of ["troops", "spells", "teams"] as const) {
    const id = `maztica-battlesystem.${packName(pack, lang)}`;
    await gm.locator(`[data-pack="${id}"]`).click();
    const listing = gm.locator(".application.compendium-directory:has([data-entry-id])");
    const entries = packContents(pack, lang).filter(({ system }) => system);
    await expect.poll(() => listing.locator("[data-entry-id]").count()).toBe(entries.length);
    await screenshot(gm, `pack-${pack}-${lang}`);
    await listing.locator("[data-action=close]").click();

    const shown = await gm.evaluate(async (packId) => {
      const names: Record<string, string> = {};
      for (const { id, sheet } of await game.packs.get(packId).getDocuments()) {
        await sheet.render({ force: true });
        const pictures = [...sheet.element.querySelectorAll("img")];
        await Promise.all(pictures.map((picture) => picture.decode()));
        names[id] = sheet.element.querySelector(".maztica [name=name]").value;
        await sheet.close({ animate: false });
      }
      return names;
    }, id);
    expect(shown).toEqual(Object.fromEntries(entries.map(({ _id, name }) => [_id, name])));
  }
});
