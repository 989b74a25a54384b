import type { DocumentCollection } from "../collections/document-collection.ts";
import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { CONST } from "../globals.ts";
import type { Color } from "../utils.ts";
import { CanvasDocument, type Point } from "./canvas-document.ts";
import { ClientDocument } from "./document.ts";
import {
  EmbeddedCollectionField,
  identityFields,
  nameField,
  numberField,
  subtypeFields,
  trackedFields,
} from "./document-fields.ts";
import {
  type Polygon,
  type PolygonNode,
  polygonTreeOf,
  type Shape,
  shapeField,
} from "./region-shapes.ts";
import type { Scene } from "./scene.ts";

export class RegionDocument extends CanvasDocument {
  static override documentName = "Region";

  declare color: Color;
  declare shapes: Shape[];
  declare visibility: number;
  declare behaviors: DocumentCollection<RegionBehavior>;
  declare polygonTree: PolygonNode;

  static override defineSchema(): Schema {
    const bound = (): fields.NumberField => new fields.NumberField({ required: true });
    return {
      ...identityFields(),
      name: nameField(),
      color: new fields.ColorField({ nullable: false, initial: "#28cca2" }),
      shapes: new fields.ArrayField(shapeField()),
      elevation: new fields.SchemaField({ bottom: bound(), top: bound() }),
      behaviors: new EmbeddedCollectionField("RegionBehavior"),
      visibility: numberField(0, { choices: Object.values(CONST.REGION_VISIBILITY) }),
      locked: new fields.BooleanField(),
    };
  }

  override prepareBaseData(): void {
    this.polygonTree = polygonTreeOf(this.shapes);
  }

  get polygons(): Polygon[] {
    return [...this.polygonTree].map(({ polygon }) => polygon!);
  }

  testPoint(point: Point): boolean {
    return this.polygonTree.testPoint(point);
  }
}

export class RegionBehavior extends ClientDocument {
  static override documentName = "RegionBehavior";

  declare parent: RegionDocument | null;
  declare disabled: boolean;

  static override defineSchema(): Schema {
    return {
      ...trackedFields(),
      ...subtypeFields("RegionBehavior"),
      name: new fields.StringField({ required: true }),
      disabled: new fields.BooleanField(),
    };
  }

  get region(): RegionDocument | null {
    return this.parent;
  }

  get scene(): Scene | null {
    return this.parent?.parent ?? null;
  }

  get active(): boolean {
    return !this.disabled;
  }
}
