import type { Source } from "../../shared/world.ts";
import { DocumentCollection } from "../collections/document-collection.ts";
import { DataField, type FieldOptions } from "../data/data-field.ts";
import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import { game } from "../globals.ts";
import { type Data, randomID } from "../utils.ts";
import { classOf, type ClientDocument, configOf } from "./document.ts";

/** Stored as an id, and read as the document. */
export class ForeignDocumentField extends fields.DocumentIdField {
  constructor(
    readonly documentName: string,
    options: FieldOptions = {},
  ) {
    super(options);
  }

  override initialize(id: unknown, { pack }: ClientDocument): unknown {
    if (pack && this.documentName === "Folder") {
      return () => game.packs.get(pack)?.folders.get(id as string) ?? null;
    }
    return () => game.collections.get(this.documentName)?.get(id as string) ?? null;
  }

  override toObject(value: unknown): unknown {
    return (value as ClientDocument | null)?.id ?? null;
  }
}

export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  protected override _cleanType(value: unknown): Source[] {
    return [...(value as Iterable<Data>)].map((entry) => {
      const source = classOf(this.documentName).cleanData(entry);
      return Object.assign(source, { _id: (source._id as string | null) ?? randomID() });
    });
  }

  override initialize(sources: unknown, parent: ClientDocument): DocumentCollection {
    const name = this.documentName;
    const collection = (parent.collections[this.name!] ??= new DocumentCollection(name, parent));
    // The parent's field is set first, since a child may read its siblings as it is prepared.
    Object.defineProperty(parent, this.name!, { value: collection, configurable: true });
    collection.match(sources as Source[]);
    return collection;
  }

  override toObject(collection: unknown): unknown {
    return (collection as DocumentCollection).toObject(false);
  }
}

/** `system`: the registered model for the document's type, or a plain object if it has none. */
class TypeDataField extends fields.ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  modelFor(source?: Data): typeof TypeDataModel | undefined {
    return configOf(this.documentName).dataModels[source?.type as string];
  }

  protected override _cleanType(value: unknown, source?: Data): Data {
    const model = this.modelFor(source);
    const system = super._cleanType(value);
    return model ? model.cleanData(model.migrated(system)) : system;
  }

  protected override _validateType(value: unknown, source?: Data): void {
    this.modelFor(source)?.check(value as Data);
  }

  override initialize(value: unknown, parent: ClientDocument): unknown {
    const Model = this.modelFor(parent._source);
    if (!Model) return super.initialize(value, parent);
    return new Model(value as Data, { parent, shared: true, trusted: true });
  }

  override toObject(value: unknown): unknown {
    return (value as Partial<TypeDataModel>).toObject?.(false) ?? super.toObject(value);
  }
}

export function nameField(): fields.StringField {
  return new fields.StringField({ required: true, blank: false });
}

export function numberField(initial: number, options: FieldOptions = {}): fields.NumberField {
  return new fields.NumberField({ required: true, nullable: false, initial, ...options });
}

export function imageField(initial: string | null = null): fields.FilePathField {
  return new fields.FilePathField({ categories: ["IMAGE", "VIDEO"], initial });
}

/** Fields that are stored as they are given, and have no effect on the practice table. */
export function inertFields(...names: string[]): Schema {
  return Object.fromEntries(names.map((name) => [name, new DataField({ nullable: true })]));
}

export function identityFields(): Schema {
  return { _id: new fields.DocumentIdField(), flags: new fields.ObjectField() };
}

export function trackedFields(): Schema {
  return { ...identityFields(), _stats: new fields.ObjectField() };
}

export function subtypeFields(documentName: string, initial?: string): Schema {
  const choices = (): string[] => classOf(documentName).TYPES;
  return {
    type: new fields.StringField({ required: true, choices, initial }),
    system: new TypeDataField(documentName),
  };
}

/** The fields of a document that is listed in a sidebar directory. */
export function directoryFields(): Schema {
  return {
    ...trackedFields(),
    name: nameField(),
    folder: new ForeignDocumentField("Folder"),
    sort: new fields.IntegerSortField(),
    ownership: new fields.ObjectField({ initial: { default: 0 } }),
  };
}

export function textureField(src: string | null, anchor: number, fit: string): fields.SchemaField {
  return new fields.SchemaField({
    src: imageField(src),
    anchorX: numberField(anchor),
    anchorY: numberField(anchor),
    offsetX: numberField(0, { integer: true }),
    offsetY: numberField(0, { integer: true }),
    fit: new fields.StringField({ required: true, initial: fit }),
    scaleX: numberField(1),
    scaleY: numberField(1),
    rotation: new fields.AngleField(),
    tint: new fields.ColorField({ nullable: false, initial: "#ffffff" }),
    ...inertFields("alphaThreshold"),
  });
}
