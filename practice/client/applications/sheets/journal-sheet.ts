import { slugOf, type JournalEntry } from "../../documents/journal.ts";
import type { Data } from "../../utils.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { MarkupMixin } from "../api/markup-application.ts";
import type { RenderOptions } from "../api/options.ts";
import { html, type Markup, trusted } from "../markup.ts";
import { enrichHTML } from "../ux/content-links.ts";
import { say } from "../text.ts";

function showPage(this: JournalEntrySheet, _event: Event, target: HTMLElement): void {
  void this.goToPage(target.dataset.pageId!);
}

/** A reader: the table does not edit journals. */
export class JournalEntrySheet extends MarkupMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    position: { width: 900, height: 680 },
    window: { icon: "fa-solid fa-book-open", resizable: true },
    actions: { showPage },
  };

  pageId?: string;

  override get title(): string {
    return this.document.name;
  }

  goToPage(pageId: string, { anchor }: { anchor?: string } = {}): Promise<this> {
    return this.render({ pageId, anchor });
  }

  async markup({ pageId = this.pageId }: RenderOptions): Promise<Markup> {
    const pages = [...(this.document as JournalEntry).pages].sort((a, b) => a.sort - b.sort);
    const page = pages.find(({ id }) => id === pageId) ?? pages.at(0);
    this.pageId = page?.id;
    return html`<nav class="journal-sidebar" aria-label="${say("pages")}">
        ${pages.map(
          ({ id, name }) =>
            html`<button
              type="button"
              data-action="showPage"
              data-page-id="${id}"
              aria-current="${String(id === page?.id)}"
            >
              ${name}
            </button>`,
        )}
      </nav>
      <article class="journal-entry-page" tabindex="0" data-page-id="${page?.id}">
        ${page && page.title?.show !== false && html`<h1>${page.name}</h1>`}
        <section class="journal-page-content">
          ${trusted(await enrichHTML(page?.text.content ?? ""))}
        </section>
      </article>`;
  }

  override async _onRender(_context: Data, { anchor }: RenderOptions): Promise<void> {
    const headings = this.element.querySelectorAll(".journal-page-content :is(h1,h2,h3,h4,h5,h6)");
    const heading = [...headings].find((candidate) => slugOf(candidate) === anchor);
    heading?.classList.add("anchored");
    heading?.scrollIntoView();
  }
}
