import type { DocumentCollection } from "../collections/document-collection.ts";
import type { DataModel, ModelContext } from "../data/data-model.ts";
import { EmbeddedDataField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { CONST, game } from "../globals.ts";
import { type Data, getProperty, mergeObject } from "../utils.ts";
import { classOf, ClientDocument } from "./document.ts";
import {
  directoryFields,
  EmbeddedCollectionField,
  imageField,
  inertFields,
  subtypeFields,
} from "./document-fields.ts";
import type { Item } from "./item.ts";
import { PrototypeToken, type TokenDocument, type TokenLook } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends ClientDocument {
  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;

  /** A synthetic actor's parent is its token. */
  declare parent: TokenDocument | null;
  declare items: DocumentCollection<Item>;
  declare prototypeToken: DataModel & TokenLook;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...subtypeFields("Actor"),
      img: imageField(this.DEFAULT_ICON),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      ...inertFields("effects"),
    };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  override getUserLevel(user: User = game.user): number {
    if (this.pack) return super.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? 0;
  }

  override prepareEmbeddedDocuments(): void {
    for (const item of this.items) item.reset();
  }

  getDependentTokens(): TokenDocument[] {
    if (this.token) return [this.token];
    if (this.pack) return [];
    return game.scenes.contents.flatMap(({ tokens }) =>
      tokens.filter((t) => t.actorId === this.id),
    );
  }

  /** Those on the scene in view. */
  getActiveTokens(linked = false, documents = false): unknown[] {
    return this.getDependentTokens()
      .filter((token) => token.parent?.isView && (token.actorLink || !linked))
      .map((token) => (documents ? token : token.object));
  }

  async getTokenDocument(changes: Data = {}, context?: ModelContext): Promise<TokenDocument> {
    const { appendNumber, prependAdjective, randomImg, ...look } = this.prototypeToken.toObject();
    const data = mergeObject({ ...look, name: look.name || this.name, actorId: this.id }, changes);
    return new (classOf("Token"))(data, context) as TokenDocument;
  }

  getRollData(): Data {
    return this.system;
  }

  /** Foundry's base class fills the token in before the `system` model is asked. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    const { name, texture } = this.prototypeToken;
    const src = texture.src === CONST.DEFAULT_TOKEN ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
    return super._preCreate(data, options, user);
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    const hasNoArt = this.prototypeToken.texture.src === CONST.DEFAULT_TOKEN;
    const art = "prototypeToken.texture.src";
    if (changes.img && hasNoArt && !this.isToken && !getProperty(changes, art)) {
      mergeObject(changes, { [art]: changes.img });
    }
    return super._preUpdate(changes, options, user);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    this.#refreshTokens();
    super._onUpdate(changed, options, userId);
    for (const token of this.getDependentTokens()) token._onRelatedUpdate(changed, options);
  }

  override _onDelete(options: Data, userId: string): void {
    this.#refreshTokens();
    super._onDelete(options, userId);
  }

  override _onCreateDescendantDocuments(): void {
    this.#refreshTokens();
  }

  override _onUpdateDescendantDocuments(): void {
    this.#refreshTokens();
  }

  override _onDeleteDescendantDocuments(): void {
    this.#refreshTokens();
  }

  #refreshTokens(): void {
    if (this.isToken) return;
    for (const token of this.getDependentTokens()) token.refreshActor()?.render(false);
  }
}
