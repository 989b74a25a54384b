import type { Data } from "../utils.ts";
import { DataModel } from "./data-model.ts";
import type { Schema, SchemaField } from "./nested-fields.ts";

/** The `system` of a document's subtype; the document calls these as it is prepared and written. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: object): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: object): Promise<boolean | void> {}

  async _preDelete(_options: Data, _user: object): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}

/** Region events are not modelled: a behaviour is only data here. */
export class RegionBehaviorType extends TypeDataModel {
  static override defineSchema(): Schema {
    return {};
  }

  get behavior(): DataModel | null {
    return this.parent;
  }

  get region(): DataModel | null {
    return this.behavior?.parent ?? null;
  }

  get scene(): DataModel | null {
    return this.region?.parent ?? null;
  }
}
