import type { CompendiumCollection } from "../../collections/compendium.ts";
import { game } from "../../globals.ts";
import { type Data, escapeHTML } from "../../utils.ts";
import { ApplicationV2, instances } from "../api/application.ts";
import { MarkupMixin } from "../api/markup-application.ts";
import { html, iconButton, type Markup } from "../markup.ts";
import { notifications } from "../ui/notifications.ts";
import { openDocument } from "../ux/content-links.ts";
import { localize, say } from "../text.ts";
import { EntryTree, uuidAt } from "./entry-tree.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const ICONS: Record<string, string> = {
  Actor: "fa-user",
  Item: "fa-suitcase",
  JournalEntry: "fa-book-open",
  Scene: "fa-map",
  Adventure: "fa-dungeon",
};

function activateEntry(event: Event, target: HTMLElement): unknown {
  event.preventDefault();
  return openDocument(uuidAt(target));
}

async function importEntry(this: Compendium, _event: Event, target: HTMLElement): Promise<void> {
  const id = target.closest("li")!.dataset.entryId!;
  const collection = game.collections.get(this.pack.documentName)!;
  const entry = await collection.importFromCompendium(this.pack, id);
  if (entry) notifications.success(escapeHTML(say("imported", { name: entry.name })));
}

class Compendium extends MarkupMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory", "sidebar-popout"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { left: 110, top: 60, width: 350, height: 620 },
    actions: { activateEntry, importEntry },
  };

  #tree = new EntryTree();

  get pack(): CompendiumCollection {
    return game.packs.get(this.options.packId as string)!;
  }

  override get title(): string {
    return localize(this.pack.title);
  }

  async markup(): Promise<Markup> {
    const importable = game.user.isGM && this.pack.documentName !== "Adventure";
    const entries = [...(await this.pack.getIndex())].map((entry) => ({
      ...entry,
      controls:
        importable && iconButton("importEntry", "fa-download", say("import", { name: entry.name })),
    }));
    return html`<header class="directory-header">${this.#tree.searchBox()}</header>
      ${this.#tree.list(entries, [...this.pack.folders])}`;
  }

  override async _onRender(): Promise<void> {
    this.#tree.listen(this.element, this.pack.documentName);
  }
}

function openCompendium(packId: string): Promise<unknown> {
  const id = `compendium-${packId.replaceAll(".", "_")}`;
  return (instances.get(id) ?? new Compendium({ id, packId })).render(true);
}

export class CompendiumDirectory extends MarkupMixin(AbstractSidebarTab) {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = {
    classes: ["directory", "flexcol"],
    actions: {
      activateEntry: (_event: Event, target: HTMLElement) => openCompendium(target.dataset.pack!),
    },
  };

  markup(): Markup {
    return html`<header class="directory-header">
        <div class="header-actions action-buttons flexrow"></div>
      </header>
      <ol class="directory-list plain scrollable">
        ${game.packs.contents
          .filter(({ visible }) => visible)
          .map(
            ({ collection, title, documentName }) =>
              html`<li class="directory-item compendium">
                <button type="button" data-action="activateEntry" data-pack="${collection}">
                  <i class="fa-solid fa-fw ${ICONS[documentName]}" inert aria-hidden="true"></i
                  >${localize(title)}
                </button>
              </li>`,
          )}
      </ol>`;
  }
}
