import type { PackListing, PackMetadata } from "../../shared/protocol.ts";
import type { Source } from "../../shared/world.ts";
import { Collection } from "../collection.ts";
import { classOf, type ClientDocument } from "../documents/document.ts";
import type { Folder } from "../documents/folder.ts";
import { CONST, game } from "../globals.ts";
import { type Data, getProperty, setProperty } from "../utils.ts";
import { DocumentCollection } from "./document-collection.ts";

export interface IndexEntry extends Source {
  name: string;
  uuid: string;
  img?: string;
  type?: string;
  folder?: string | null;
}

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A locked pack. As a collection it holds only the documents that have been asked for. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly index: Collection<IndexEntry>;
  readonly folders = new Collection<Folder>();
  readonly locked = true;
  #sources?: Promise<Source[]>;

  constructor({ metadata, index, folders }: PackListing) {
    super(metadata.type);
    const packageName = game.system.id;
    const id = `${packageName}.${metadata.name}`;
    this.metadata = { ...metadata, id, packageName, packageType: "system" };
    this.index = new Collection(
      index.map((entry) => [entry._id, { ...entry, uuid: this.getUuid(entry._id) } as IndexEntry]),
    );
    for (const source of folders) {
      this.folders.set(source._id, new (classOf("Folder"))(source, { pack: id }) as Folder);
    }
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel() >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user = game.user): number {
    const levels: Record<string, number> = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const granted = Object.entries(this.metadata.ownership ?? DEFAULT_OWNERSHIP)
      .filter(([role]) => user.hasRole(role))
      .map(([, level]) => levels[level]);
    return Math.max(levels.NONE, ...granted);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    for (const source of fields.length ? await this.#fetch() : []) {
      for (const path of fields) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(this.index.get(source._id)!, path, value);
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** `query` gives a value for a path, or a list of values for `path__in`. */
  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([path, wanted]) =>
        path.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, path.slice(0, -"__in".length)))
          : getProperty(source, path) === wanted,
      );
    return (await this.#fetch()).filter(matches).map((source) => {
      if (!this.has(source._id)) {
        this.set(source._id, new this.documentClass(source, { pack: this.collection }));
      }
      return this.get(source._id)!;
    });
  }

  #fetch(): Promise<Source[]> {
    return (this.#sources ??= fetch(`packs/${this.metadata.name}`).then((reply) => reply.json()));
  }
}
