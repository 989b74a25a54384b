import { levelIn, mayWrite, type Ownership } from "../../shared/permissions.ts";
import { EMBEDDED_IN, type Source, type Write } from "../../shared/world.ts";
import type { DocumentCollection } from "../collections/document-collection.ts";
import type { ModelContext } from "../data/data-model.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import { CONFIG, CONST, game } from "../globals.ts";
import { presentation, type RenderedApp } from "../presentation.ts";
import { notInBothVersions, strict } from "../strict.ts";
import { type Data, escapeHTML, getProperty, mergeObject, randomID } from "../utils.ts";
import type { Folder } from "./folder.ts";
import { DocumentLifecycle } from "./lifecycle.ts";
import { requestCreate, requestDelete, requestUpdate } from "./requests.ts";
import type { User } from "./user.ts";

const LEVELS: Record<string, number> = CONST.DOCUMENT_OWNERSHIP_LEVELS;

interface CloneContext extends ModelContext {
  keepId?: boolean;
  save?: boolean;
}

export interface Operation extends Data {
  parent?: ClientDocument | null;
}

export interface DocumentConfig {
  [member: string]: unknown;
  documentClass: typeof ClientDocument;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

export function configOf(documentName: string): DocumentConfig {
  return CONFIG[documentName] as DocumentConfig;
}

export function classOf(documentName: string): typeof ClientDocument {
  return configOf(documentName).documentClass;
}

export class ClientDocument extends DocumentLifecycle {
  static documentName: string;
  /** The subtypes that Foundry has without a system. */
  static coreTypes: string[] = [];

  declare parent: ClientDocument | null;
  declare pack: string | null;
  declare _id: string;
  declare _sheet: RenderedApp | null;
  declare name: string;
  declare type: string;
  declare img: string | null;
  declare folder: Folder | null;
  declare sort: number;
  declare flags: Record<string, Data>;
  declare ownership: Ownership | undefined;

  static get implementation(): typeof ClientDocument {
    return classOf(this.documentName);
  }

  static get TYPES(): string[] {
    return [...this.coreTypes, ...Object.keys(game.system.documentTypes[this.documentName] ?? {})];
  }

  static createDocuments(data: object[], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestCreate(this.documentName, data, operation);
  }

  static updateDocuments(updates: Data[], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestUpdate(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestDelete(this.documentName, ids, operation);
  }

  static async create(data: object, operation?: Operation): Promise<ClientDocument | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return (Array.isArray(data) ? created : created[0]) as ClientDocument | undefined;
  }

  static canUserCreate(user: User): boolean {
    return user.isGM || this.documentName === "ChatMessage";
  }

  protected override _configure({ pack = null }: ModelContext): void {
    const members = { pack, apps: {}, collections: {}, _sheet: null };
    for (const [name, value] of Object.entries(members)) {
      Object.defineProperty(this, name, { value, writable: true });
    }
  }

  /** Changes to an embedded collection are matched to its documents by id. */
  protected override _merged(name: string, change: unknown): unknown {
    if (!(name in this.collections)) return super._merged(name, change);
    const sources = new Map(this.collections[name].toObject().map((entry) => [entry._id, entry]));
    for (const entry of change as Data[]) {
      const id = entry._id ?? randomID();
      sources.set(id, mergeObject(sources.get(id) ?? {}, entry));
    }
    return [...sources.values()];
  }

  get id(): string {
    return this._source._id as string;
  }

  get documentName(): string {
    return (this.constructor as typeof ClientDocument).documentName;
  }

  get uuid(): string {
    const home = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [home, this.documentName, this.id].filter(Boolean).join(".");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${escapeHTML(this.name)}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium(): DocumentCollection | null {
    return game.packs.get(this.pack) ?? null;
  }

  get collection(): DocumentCollection | undefined {
    if (this.parent) return this.parent.collections[EMBEDDED_IN[this.documentName]];
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get sheet(): RenderedApp | null {
    return (this._sheet ??= presentation.createSheet(this));
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)!.getUserLevel(user);
    return levelIn(this.ownership, user.id) ?? this.parent?.getUserLevel(user) ?? LEVELS.NONE;
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Write["action"], changes: Data = {}): boolean {
    if (this.pack) return this.testUserPermission(user, "OWNER");
    return mayWrite(game.connection.world, user._source as Source, {
      action,
      documentName: this.documentName,
      parentUuid: this.parent?.uuid ?? null,
      entries: [{ ...(action === "create" ? this._source : changes), _id: this.id }],
      options: {},
    });
  }

  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.parent?.visible ?? this.testUserPermission(game.user, "LIMITED");
  }

  async update(changes: Data, operation: Operation = {}): Promise<this | undefined> {
    const updates = [{ ...changes, _id: this.id }];
    const home = { ...operation, parent: this.parent, pack: this.pack };
    return (await classOf(this.documentName).updateDocuments(updates, home))[0] as this | undefined;
  }

  async delete(operation: Operation = {}): Promise<this | undefined> {
    const home = { ...operation, parent: this.parent, pack: this.pack };
    return (await classOf(this.documentName).deleteDocuments([this.id], home))[0] as this;
  }

  override clone(changes: Data = {}, context: CloneContext = {}): this {
    const copy = super.clone({ ...changes, _id: context.keepId ? this.id : null }, context);
    return context.save
      ? (classOf(this.documentName).create(copy, { ...context, parent: this.parent }) as never)
      : copy;
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, flagPath(scope, key));
  }

  setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    return this.update({ [`flags.${flagPath(scope, key)}`]: value });
  }

  unsetFlag(scope: string, key: string): Promise<this | undefined> {
    return this.update({ flags: {} }, { diff: false, unsetFlag: flagPath(scope, key) });
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    if (["ActiveEffect", "MeasuredTemplate", "Level"].includes(name)) notInBothVersions(name);
    const collection = this.collections[EMBEDDED_IN[name] ?? name];
    if (!collection) throw new Error(`A ${this.documentName} has no embedded ${name}.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  async createEmbeddedDocuments(name: string, data: object[], operation?: Data): Written {
    const { documentClass } = this.getEmbeddedCollection(name);
    return documentClass.createDocuments(data, { ...operation, parent: this, pack: this.pack });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[], operation?: Data): Written {
    const { documentClass } = this.getEmbeddedCollection(name);
    return documentClass.updateDocuments(updates, { ...operation, parent: this, pack: this.pack });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[], operation?: Data): Written {
    const { documentClass } = this.getEmbeddedCollection(name);
    return documentClass.deleteDocuments(ids, { ...operation, parent: this, pack: this.pack });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }
}

type Written = Promise<ClientDocument[]>;

function flagPath(scope: string, key: string): string {
  if (!["core", "world", game.system.id].includes(scope)) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
  }
  return `${scope}.${key}`;
}

/** Members that some kinds of document have, and that code for any kind may look for. */
const ABSENT = ["name", "type", "img", "system", "folder", "sort", "ownership", "actor", "token"];

// A member that no document has reaches the end of the prototype chain, where the proxy throws.
const lastResort: Data = Object.create(DocumentLifecycle.prototype);
for (const name of ABSENT) Object.defineProperty(lastResort, name, { writable: true });
Object.setPrototypeOf(ClientDocument.prototype, strict("Document", lastResort));
