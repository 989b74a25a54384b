import type { DocumentCollection } from "../collections/document-collection.ts";
import { DataModel } from "../data/data-model.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import type { RenderedApp } from "../presentation.ts";
import type { Data } from "../utils.ts";
import type { User } from "./user.ts";

/** The steps of a document's preparation and of its writes, which subclasses extend. */
export class DocumentLifecycle extends DataModel {
  declare apps: Record<string, RenderedApp>;
  declare collections: Record<string, DocumentCollection>;
  declare system: Data;

  get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _initialize(): void {
    super._initialize();
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed to prepare ${this.constructor.name} ${this._source._id}`, error);
    }
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {}

  prepareDerivedData(): void {}

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render(force, { ...context });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this.typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this.typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this.typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false) this.render(false, { renderData: changed });
    this.typeModel?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    this.typeModel?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(..._details: unknown[]): void {}

  _onUpdateDescendantDocuments(..._details: unknown[]): void {}

  _onDeleteDescendantDocuments(..._details: unknown[]): void {}
}
