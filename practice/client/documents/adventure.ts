import { DataField } from "../data/data-field.ts";
import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { notModelled } from "../strict.ts";
import type { Data } from "../utils.ts";
import { classOf, ClientDocument } from "./document.ts";
import { directoryFields, imageField, inertFields } from "./document-fields.ts";

const CONTENTS = {
  folders: "Folder",
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  combats: "Combat",
};

type ByDocumentName<T> = Record<string, T[]>;

export interface AdventureImport {
  toCreate: ByDocumentName<Data>;
  toUpdate: ByDocumentName<Data>;
  documentCount: number;
}

export interface AdventureResult {
  created: ByDocumentName<ClientDocument>;
  updated: ByDocumentName<ClientDocument>;
}

/** A whole document, kept inside the adventure until it is imported. */
class ContentField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true });
  }

  protected override _cleanType(value: unknown): Data {
    return classOf(this.documentName).cleanData(value as Data);
  }

  override initialize(source: unknown): ClientDocument {
    return new (classOf(this.documentName))(source as Data);
  }

  override toObject(document: unknown): Data {
    return (document as ClientDocument).toObject(false);
  }
}

export class Adventure extends ClientDocument {
  static override documentName = "Adventure";

  declare caption: string;
  declare description: string;

  static override defineSchema(): Schema {
    const { ownership, ...listed } = directoryFields();
    const contents = Object.entries(CONTENTS).map(([field, documentName]) => [
      field,
      new fields.SetField(new ContentField(documentName)),
    ]);
    return {
      ...listed,
      img: imageField(),
      caption: new fields.HTMLField(),
      description: new fields.HTMLField(),
      ...Object.fromEntries(contents),
      ...inertFields("tables", "macros", "cards", "playlists"),
    };
  }

  async import({ dialog = true, ...options }: Data = {}): Promise<AdventureResult> {
    const plan = await this.prepareImport();
    if (!Hooks.call("preImportAdventure", this, options, plan.toCreate, plan.toUpdate)) {
      return { created: {}, updated: {} };
    }
    if (dialog && Object.keys(plan.toUpdate).length) notModelled("the warning about overwriting");
    const result = await this.importContent(plan);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }

  async prepareImport(): Promise<AdventureImport> {
    const plan: AdventureImport = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    const stored = this.toObject() as ByDocumentName<Data>;
    for (const [field, name] of Object.entries(CONTENTS)) {
      for (const source of stored[field]) {
        const exists = game.collections.get(name)!.has(source._id as string);
        ((exists ? plan.toUpdate : plan.toCreate)[name] ??= []).push(source);
        plan.documentCount++;
      }
    }
    return plan;
  }

  async importContent({ toCreate, toUpdate }: AdventureImport): Promise<AdventureResult> {
    const result: AdventureResult = { created: {}, updated: {} };
    for (const [name, sources] of Object.entries(toCreate)) {
      result.created[name] = await classOf(name).createDocuments(sources, { keepId: true });
    }
    for (const [name, sources] of Object.entries(toUpdate)) {
      const whole = { diff: false, recursive: false, noHook: true };
      result.updated[name] = await classOf(name).updateDocuments(sources, whole);
    }
    return result;
  }
}
