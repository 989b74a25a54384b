import type { Source } from "../../shared/world.ts";
import { Collection } from "../collection.ts";
import { classOf, type ClientDocument } from "../documents/document.ts";
import type { RenderedApp } from "../presentation.ts";
import type { Data } from "../utils.ts";

/** The documents that stand for a stored list of sources, in the world or in a parent. */
export class DocumentCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  readonly apps: RenderedApp[] = [];
  readonly invalidDocumentIds = new Set<string>();

  constructor(
    readonly documentName: string,
    readonly parent: ClientDocument | null = null,
  ) {
    super();
  }

  get documentClass(): typeof ClientDocument {
    return classOf(this.documentName);
  }

  get documentsByType(): Record<string, T[]> {
    const types = this.documentClass.TYPES;
    return Object.fromEntries(types.map((type) => [type, this.filter((d) => d.type === type)]));
  }

  /** Adds and drops documents to match `sources`; those that stay keep their identity. */
  match(sources: Source[]): void {
    const stored = new Set(sources.map(({ _id }) => _id));
    for (const id of [...this.keys()]) if (!stored.has(id)) this.delete(id);
    for (const source of sources) {
      const present = this.get(source._id);
      if (!present) this.#add(source);
      else if (present._source !== source) {
        present._source = source;
        present.reset();
      }
    }
  }

  #add(source: Source): void {
    if (this.invalidDocumentIds.has(source._id)) return;
    try {
      const context = { parent: this.parent, pack: this.parent?.pack, shared: true };
      this.set(source._id, new this.documentClass(source, context) as T);
    } catch (error) {
      this.invalidDocumentIds.add(source._id);
      console.error(`${this.documentName} ${source._id} is invalid and was left out.`, error);
    }
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) app.render(force, options);
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}
