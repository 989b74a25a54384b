import { type ClientDocument, classOf } from "../../documents/document.ts";
import type { Scene } from "../../documents/scene.ts";
import { fromUuid } from "../../documents/uuid.ts";
import { game } from "../../globals.ts";
import type { Data } from "../../utils.ts";
import { confirmed } from "../api/dialog.ts";
import { MarkupMixin } from "../api/markup-application.ts";
import { html, iconButton, type Markup, textButton } from "../markup.ts";
import { openDocument } from "../ux/content-links.ts";
import { getDragEventData } from "../ux/drag-data.ts";
import { type Phrase, say } from "../text.ts";
import { askForDocument } from "./create-dialog.ts";
import { onDocumentChange } from "./document-changes.ts";
import { EntryTree, uuidAt } from "./entry-tree.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

async function createEntry(this: DocumentDirectory): Promise<void> {
  const data = await askForDocument(this.documentName, say(this.createLabel!));
  const created = data && (await classOf(this.documentName).create(data));
  await created?.sheet?.render(true);
}

async function createFolder(this: DocumentDirectory): Promise<void> {
  const data = await askForDocument("Folder", say("createFolder"));
  if (data) await classOf("Folder").create({ ...data, type: this.documentName });
}

async function deleteEntry(_event: Event, target: HTMLElement): Promise<void> {
  const entry = (await fromUuid(uuidAt(target)))!;
  const { name } = entry;
  if (await confirmed(say("delete", { name }), say("deleteQuestion", { name }))) {
    await entry.delete();
  }
}

function activateEntry(this: DocumentDirectory, event: Event, target: HTMLElement): unknown {
  event.preventDefault();
  return this.open(uuidAt(target));
}

function deleteButton({ name, uuid }: ClientDocument): Markup | false {
  const label = say("delete", { name });
  return game.user.isGM && iconButton("deleteEntry", "fa-trash", label, { "data-uuid": uuid });
}

class DocumentDirectory extends MarkupMixin(AbstractSidebarTab) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["directory", "flexcol"],
    actions: { createEntry, createFolder, deleteEntry, activateEntry },
  };

  documentName = "";
  createLabel?: Phrase;
  #tree = new EntryTree();

  open(uuid: string): Promise<unknown> {
    return openDocument(uuid);
  }

  controlsFor(entry: ClientDocument): Markup | false {
    return deleteButton(entry);
  }

  markup(): Markup {
    const { isGM } = game.user;
    const entries = game.collections
      .get(this.documentName)!
      .contents.filter(({ visible }) => visible)
      .map((entry) => {
        const { id: _id, uuid, name, sort, _source } = entry;
        const { img, folder } = _source as { img?: string; folder: string | null };
        return { _id, uuid, name, img, sort, folder, controls: this.controlsFor(entry) };
      });
    const folders = game.folders.contents.filter(({ type }) => type === this.documentName);
    return html`<header class="directory-header">
        <div class="header-actions action-buttons flexrow">
          ${isGM && this.createLabel && textButton("createEntry", "fa-plus", say(this.createLabel), { class: "create-entry" })}
          ${isGM && textButton("createFolder", "fa-folder", say("createFolder"), { class: "create-folder" })}
        </div>
        ${this.#tree.searchBox()}
      </header>
      ${this.#tree.list(entries, folders, deleteButton)}
      <footer class="directory-footer action-buttons flexcol"></footer>`;
  }

  override async _onFirstRender(): Promise<void> {
    // An unlinked token's actor, or an actor's item, is in no directory.
    const isListed = ({ parent }: ClientDocument): boolean => !parent;
    if (!this.isPopout)
      onDocumentChange([this.documentName, "Folder"], () => this.render(), isListed);
    if (!game.user.isGM) return;
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => this.#onDrop(event));
  }

  override async _onRender(): Promise<void> {
    this.#tree.listen(this.element, this.documentName);
  }

  /** Files a dropped entry in the folder under the pointer, importing it if need be. */
  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const { type, uuid } = getDragEventData(event);
    const folder =
      (event.target as Element).closest<HTMLElement>(".folder")?.dataset.folderId ?? null;
    const dropped = type === this.documentName && uuid && (await fromUuid(uuid));
    if (!dropped || dropped.parent) return;
    const collection = game.collections.get(this.documentName)!;
    const pack = game.packs.get(dropped.pack);
    const entry = pack ? await collection.importFromCompendium(pack, dropped.id) : dropped;
    await entry?.update({ folder });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  override documentName = "Actor";
  override createLabel: Phrase = "createActor";
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  override documentName = "Item";
  override createLabel: Phrase = "createItem";
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  override documentName = "JournalEntry";
}

async function activateScene(_event: Event, target: HTMLElement): Promise<void> {
  await ((await fromUuid(uuidAt(target))) as Scene).activate();
}

export class SceneDirectory extends DocumentDirectory {
  static override tabName = "scenes";
  static override DEFAULT_OPTIONS: Data = { actions: { activateScene } };
  override documentName = "Scene";
  override createLabel: Phrase = "createScene";

  override async open(uuid: string): Promise<unknown> {
    return ((await fromUuid(uuid)) as Scene).view();
  }

  override controlsFor(scene: ClientDocument): Markup {
    const { name, active } = scene as Scene;
    const state = { "aria-pressed": String(active) };
    const activate = iconButton("activateScene", "fa-bullseye", say("activate", { name }), state);
    return html`${activate}${super.controlsFor(scene)}`;
  }
}
