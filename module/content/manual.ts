import type { RuleId } from "../rules/rule-ids.ts";
import { SYSTEM_ID } from "../system.ts";
import { MANUAL_ID, manualPageId } from "./manual-ids.ts";
import { packOf } from "./packs.ts";

type Page = JournalEntryPage.Implementation;

async function pages(): Promise<Page[]> {
  return (await packOf("manual").getDocument(MANUAL_ID))!.pages.contents;
}

async function turnTo(page: Page, anchor?: string): Promise<void> {
  const sheet = page.parent!.sheet as foundry.applications.api.ApplicationV2;
  await sheet.render({ force: true, pageId: page.id, anchor } as object);
}

/** The page that explains a rule, and the slug that Foundry has given its heading. */
export async function placeOfRule(id: RuleId): Promise<{ page: Page; anchor?: string }> {
  const explains = (page: Page): boolean =>
    (foundry.utils.getProperty(page, `flags.${SYSTEM_ID}.rules`) as string[]).includes(id);
  const page = (await pages()).find(explains);
  if (!page) throw new Error(`The manual has no rule ${id}.`);
  return { page, anchor: Object.values(page.toc).find(({ text }) => text.endsWith(id))?.slug };
}

export async function showRule(id: RuleId): Promise<void> {
  const { page, anchor } = await placeOfRule(id);
  await turnTo(page, anchor);
}

export async function showPage(key: string): Promise<void> {
  const page = (await pages()).find(({ id }) => id === manualPageId(key));
  if (!page) throw new Error(`The manual has no page ${key}.`);
  await turnTo(page);
}
