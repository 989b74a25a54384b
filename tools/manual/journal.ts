import { Marked } from "marked";
import { packName, type Language, type LocalizedText } from "../../module/content/catalogue.ts";
import { MANUAL_ID, manualPageId } from "../../module/content/manual-ids.ts";
import { SYSTEM_ID } from "../../module/system.ts";
import {
  HTML_FORMAT,
  OBSERVER,
  SORT_STEP,
  STAMP,
  type PackDocument,
} from "../../module/content/documents.ts";
import { at } from "../content/source-files.ts";
import { manualPages, type ManualPage, type Section } from "./pages.ts";

const TITLE: LocalizedText = { en: "Maztica Battlesystem Manual", cn: "马兹特克战斗系统手册" };

/** The journal's window is Foundry's, so our style sheet does not reach a rule's id. */
const QUIET_CODE = `<code style="font-size: 13px; font-weight: normal; vertical-align: middle">`;

/** Plain ASCII, since Foundry's own slugs may have no place for a Chinese heading. */
function anchorOf(page: ManualPage, section: Section): string {
  return section.rule?.replace(".", "-") ?? `${page.key}-${page.sections.indexOf(section) + 1}`;
}

/** What `@UUID[…]` takes for a link such as `rules.md#morale`. */
function addressOf(
  href: string,
  from: ManualPage,
  pages: ManualPage[],
  language: Language,
): string {
  const [file, slug] = decodeURIComponent(href).split("#");
  const page = file ? pages.find(({ key }) => `${key}.md` === file) : from;
  const section = page?.sections.find((candidate) => candidate.slug === slug);
  if (!page || (slug && !section)) throw new Error(`the link to ${href} leads nowhere`);
  const entry = `Compendium.${SYSTEM_ID}.${packName("manual", language)}.JournalEntry.${MANUAL_ID}`;
  const anchor = section ? `#${anchorOf(page, section)}` : "";
  return `${entry}.JournalEntryPage.${manualPageId(page.key)}${anchor}`;
}

export function pageHtml(page: ManualPage, pages: ManualPage[], language: Language): string {
  const html = new Marked({
    renderer: {
      heading(heading) {
        const section = page.sections.find((candidate) => candidate.heading === heading)!;
        const [tag, words] = [`h${heading.depth}`, this.parser.parseInline(heading.tokens)];
        return `<${tag} id="${anchorOf(page, section)}">${words.replace("<code>", QUIET_CODE)}</${tag}>\n`;
      },
      link({ href, tokens }) {
        if (/^https?:/.test(href)) return false;
        // Foundry finds a link within one run of text, so its label can hold no markup.
        const label = this.parser.parseInline(tokens).replace(/<[^>]*>/g, "");
        const isInRepositoryOnly = href.startsWith("../");
        return isInRepositoryOnly
          ? label
          : `@UUID[${addressOf(href, page, pages, language)}]{${label}}`;
      },
      image({ href }) {
        throw new Error(`the journal cannot show ${href}`);
      },
    },
  });
  return at(page.path, () => html.parser(page.tokens));
}

/** The manual as one journal entry. Each page names its rules, so that a card can find them. */
export function manualDocument(language: Language): PackDocument {
  const pages = manualPages(language);
  return {
    _id: MANUAL_ID,
    name: TITLE[language],
    pages: pages.map((page, index) => ({
      _id: manualPageId(page.key),
      _key: `!journal.pages!${MANUAL_ID}.${manualPageId(page.key)}`,
      name: page.title,
      type: "text",
      text: { content: pageHtml(page, pages, language), format: HTML_FORMAT },
      sort: (index + 1) * SORT_STEP,
      flags: { [SYSTEM_ID]: { rules: page.sections.flatMap(({ rule }) => rule ?? []) } },
      _stats: STAMP,
    })),
    categories: [],
    ownership: { default: OBSERVER },
    _stats: STAMP,
  };
}
