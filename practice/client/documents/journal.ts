import type { DocumentCollection } from "../collections/document-collection.ts";
import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { CONST } from "../globals.ts";
import { ClientDocument } from "./document.ts";
import {
  directoryFields,
  EmbeddedCollectionField,
  inertFields,
  nameField,
  numberField,
  subtypeFields,
  trackedFields,
} from "./document-fields.ts";

/** The slug by which a link finds a heading. */
export function slugOf(heading: Element): string {
  const words = heading.textContent.trim().toLowerCase();
  return (
    heading.id ||
    words
      .replace(/["']/g, "")
      .replace(/[\s-]+/g, "-")
      .slice(0, 64)
  );
}

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry";

  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      pages: new EmbeddedCollectionField("JournalEntryPage"),
      ...inertFields("categories"),
    };
  }
}

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage";
  static override coreTypes = ["text", "image"];

  declare parent: JournalEntry | null;
  declare title: { show: boolean; level: number };
  declare text: { content?: string };
  declare src: string | null;

  get toc(): Record<string, { text: string; level: number; slug: string }> {
    const page = new DOMParser().parseFromString(this.text.content ?? "", "text/html");
    const headings = [...page.querySelectorAll("h1, h2, h3, h4, h5, h6")].map((heading) => ({
      text: heading.textContent,
      level: Number(heading.tagName[1]),
      slug: slugOf(heading),
    }));
    return Object.fromEntries(headings.map((heading) => [heading.slug, heading]));
  }

  static override defineSchema(): Schema {
    return {
      ...trackedFields(),
      ...subtypeFields("JournalEntryPage", "text"),
      name: nameField(),
      title: new fields.SchemaField({
        show: new fields.BooleanField({ initial: true }),
        level: numberField(1, { integer: true, min: 1, max: 6 }),
      }),
      text: new fields.SchemaField({
        content: new fields.HTMLField({ required: false }),
        markdown: new fields.StringField(),
        format: numberField(CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML),
      }),
      src: new fields.StringField({ nullable: true, blank: false, initial: null }),
      sort: new fields.IntegerSortField(),
      ownership: new fields.ObjectField({ initial: { default: -1 } }),
      ...inertFields("image", "video", "category"),
    };
  }
}
