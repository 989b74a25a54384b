import type { Actor } from "../../documents/actor.ts";
import type { ClientDocument } from "../../documents/document.ts";
import type { TokenDocument } from "../../documents/token.ts";
import { fromUuid } from "../../documents/uuid.ts";
import { Hooks } from "../../hooks.ts";
import type { Data } from "../../utils.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { getDragEventData, startDocumentDrag } from "../ux/drag-data.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this._canDragStart();
      row.ondragstart = (event) => this._onDragStart(event);
    }
    const accepts = this._canDragDrop();
    this.element.ondragover = accepts ? (event) => event.preventDefault() : null;
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (accepts) void this._onDrop(event);
    };
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) startDocumentDrag(event, "Item", item.uuid);
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || !data.uuid) return;
    const dropped = await fromUuid(data.uuid);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: ClientDocument): Promise<ClientDocument | null> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    return dropped.documentName === "Actor" ? this._onDropActor(event, dropped) : null;
  }

  async _onDropActor(_event: DragEvent, _actor: ClientDocument): Promise<ClientDocument | null> {
    return null;
  }

  async _onDropItem(_event: DragEvent, item: ClientDocument): Promise<ClientDocument | null> {
    if (!this.actor.isOwner || item.parent?.uuid === this.actor.uuid) return null;
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()]);
    return created ?? null;
  }
}
