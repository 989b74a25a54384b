import type { IndexEntry } from "../../collections/compendium.ts";
import type { ClientDocument } from "../../documents/document.ts";
import { html, type Markup } from "../markup.ts";
import { startDocumentDrag } from "../ux/drag-data.ts";
import { say } from "../text.ts";

export interface Entry extends IndexEntry {
  sort?: number;
  controls?: Markup | false;
}

const inOrder = (a: Pick<Entry, "name" | "sort">, b: Pick<Entry, "name" | "sort">): number =>
  (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name);

function row({ _id, uuid, name, img, controls }: Entry): Markup {
  return html`<li
    class="directory-item entry document"
    data-entry-id="${_id}"
    data-uuid="${uuid}"
    draggable="true"
  >
    ${img && html`<img class="thumbnail" src="${img}" alt="" loading="lazy" draggable="false" />`}
    <a class="entry-name" href="#" draggable="false" data-action="activateEntry">${name}</a>
    ${controls}
  </li>`;
}

/** The folders, entries and search box that directories and compendiums share. */
export class EntryTree {
  #closed = new Set<string>();
  #query = "";

  searchBox(): Markup {
    return html`<search>
      <input
        type="search"
        value="${this.#query}"
        aria-label="${say("search")}"
        placeholder="${say("search")}"
      />
    </search>`;
  }

  list(
    entries: Entry[],
    folders: ClientDocument[],
    folderControls?: (folder: ClientDocument) => Markup | false,
  ): Markup {
    const known = new Set<unknown>(folders.map(({ id }) => id));
    const under = (id: unknown): unknown => (known.has(id) ? id : null);
    const branch = (parent: string | null): Markup[] => [
      ...folders
        .filter(({ _source }) => under(_source.folder) === parent)
        .sort(inOrder)
        .flatMap((folder) => {
          const inside = branch(folder.id);
          const controls = folderControls?.(folder);
          if (inside.length === 0 && !controls) return [];
          return html`<li class="directory-item folder" data-folder-id="${folder.id}">
            <details ${!this.#closed.has(folder.id) && "open"}>
              <summary class="folder-header" draggable="true" data-folder-uuid="${folder.uuid}">
                <i class="fa-solid fa-folder-open" inert aria-hidden="true"></i>${folder.name}
              </summary>
              <ol class="subdirectory plain">
                ${inside}
              </ol>
            </details>
            ${controls}
          </li>`;
        }),
      ...entries
        .filter(({ folder }) => under(folder) === parent)
        .sort(inOrder)
        .map(row),
    ];
    const all = branch(null);
    if (all.length === 0) return html`<p class="directory-list hint">${say("nothingHere")}</p>`;
    return html`<ol class="directory-list plain scrollable">
      ${all}
    </ol>`;
  }

  listen(root: HTMLElement, documentName: string): void {
    root.ondragstart = (event) => {
      const { uuid, folderUuid } = (event.target as HTMLElement).dataset ?? {};
      if (uuid) startDocumentDrag(event, documentName, uuid);
      if (folderUuid) startDocumentDrag(event, "Folder", folderUuid);
    };
    for (const details of root.querySelectorAll("details")) {
      const id = details.parentElement!.dataset.folderId!;
      details.ontoggle = () => this.#closed[details.open ? "delete" : "add"](id);
    }
    const box = root.querySelector<HTMLInputElement>("search input")!;
    const filter = (): void => {
      this.#query = box.value;
      for (const item of root.querySelectorAll<HTMLElement>(".directory-item")) {
        item.hidden = !item.textContent.toLowerCase().includes(box.value.trim().toLowerCase());
      }
    };
    box.oninput = filter;
    filter();
  }
}

export function uuidAt(target: HTMLElement): string {
  return target.closest<HTMLElement>("[data-uuid]")!.dataset.uuid!;
}
