import type { DocumentCollection } from "../collections/document-collection.ts";
import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { CONST, game } from "../globals.ts";
import type { Color, Data } from "../utils.ts";
import { ClientDocument } from "./document.ts";
import {
  directoryFields,
  EmbeddedCollectionField,
  ForeignDocumentField,
  imageField,
  inertFields,
  numberField,
  textureField,
} from "./document-fields.ts";
import type { JournalEntry } from "./journal.ts";
import type { RegionDocument } from "./region.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Grid {
  type: number;
  size: number;
  sizeX: number;
  sizeY: number;
  distance: number;
  units: string;
  color: Color;
  alpha: number;
  thickness: number;
  isGridless: boolean;
  isSquare: boolean;
  isHexagonal: boolean;
}

type Measure = "width" | "height" | "size" | "distance" | "distancePixels";
type Rectangle = Record<"x" | "y" | "width" | "height", number>;

export type SceneDimensions = Record<Measure | `scene${"X" | "Y" | "Width" | "Height"}`, number> & {
  units: string;
  rect: Rectangle;
  sceneRect: Rectangle;
};

interface SceneCanvas {
  scene: Scene | null;
  draw(scene: Scene | null): Promise<unknown>;
}

function canvas(): SceneCanvas | undefined {
  return (globalThis as { canvas?: SceneCanvas }).canvas;
}

interface Level {
  _id: string;
  background: { src: string | null; color: Color };
}

/** V14 has the picture and the colour on a Level, and makes none for a scene that comes without. */
function backgroundFields(): Schema {
  const color = new fields.ColorField({ nullable: false, initial: "#999999" });
  if (game.release.generation < 14) {
    return { background: textureField(null, 0, "fill"), backgroundColor: color };
  }
  const level = new fields.SchemaField({
    _id: new fields.DocumentIdField(),
    name: new fields.StringField({ required: true, blank: false }),
    background: new fields.SchemaField({ src: imageField(), color }),
  });
  return { levels: new fields.ArrayField(level) };
}

export class Scene extends ClientDocument {
  static override documentName = "Scene";

  declare active: boolean;
  declare navigation: boolean;
  declare navName: string;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare tokenVision: boolean;
  declare background: { src: string | null };
  declare backgroundColor: Color;
  declare levels: Level[];
  declare thumb: string | null;
  declare initial: Record<"x" | "y" | "scale", number | null>;
  declare grid: Grid;
  declare dimensions: SceneDimensions;
  declare journal: JournalEntry | null;
  declare tokens: DocumentCollection<TokenDocument>;
  declare regions: DocumentCollection<RegionDocument>;

  static override defineSchema(): Schema {
    const { type, distance, units } = game.system.grid;
    const optional = (): fields.NumberField => new fields.NumberField({ required: true });
    return {
      ...directoryFields(),
      active: new fields.BooleanField(),
      navigation: new fields.BooleanField({ initial: true }),
      navName: new fields.HTMLField(),
      width: numberField(4000, { integer: true, positive: true }),
      height: numberField(3000, { integer: true, positive: true }),
      padding: numberField(0.25, { min: 0, max: 0.5, step: 0.05 }),
      ...backgroundFields(),
      thumb: imageField(),
      initial: new fields.SchemaField({ x: optional(), y: optional(), scale: optional() }),
      grid: new fields.SchemaField({
        type: numberField(type, { choices: Object.values(CONST.GRID_TYPES) }),
        size: numberField(100, { integer: true, min: 20 }),
        distance: numberField(distance, { positive: true }),
        units: new fields.StringField({ required: true, initial: units }),
        color: new fields.ColorField({ nullable: false, initial: "#000000" }),
        alpha: new fields.AlphaField({ initial: 0.2 }),
        thickness: numberField(1),
        ...inertFields("style"),
      }),
      tokenVision: new fields.BooleanField({ initial: true }),
      journal: new ForeignDocumentField("JournalEntry"),
      tokens: new EmbeddedCollectionField("Token"),
      regions: new EmbeddedCollectionField("Region"),
      ...inertFields("navOrder", "foreground", "foregroundElevation", "fog", "environment"),
      ...inertFields("drawings", "lights", "notes", "sounds", "tiles", "walls", "weather"),
      ...inertFields("playlist", "playlistSound", "journalEntryPage"),
    };
  }

  get isView(): boolean {
    return canvas()?.scene === this;
  }

  override prepareBaseData(): void {
    const { type, size } = this.grid;
    const kind = { isGridless: type === 0, isSquare: type === 1, isHexagonal: type > 1 };
    Object.assign(this.grid, kind, { sizeX: size, sizeY: size });
    this.dimensions = this.getDimensions();
    if (!this.schema.has("levels")) return;
    const level = this.levels.at(0);
    const firstLevel = level && { ...level, id: level._id };
    const background = level?.background ?? { src: null, color: "#000000" };
    const shown = { background, backgroundColor: background.color };
    Object.assign(this, { firstLevel, initialLevel: firstLevel, ...shown });
  }

  /** The padding round the map is a whole number of grid spaces. */
  getDimensions(): SceneDimensions {
    const { size, distance, units } = this.grid;
    const { width: sceneWidth, height: sceneHeight } = this;
    const margin = (length: number): number => Math.ceil((this.padding * length) / size) * size;
    const [sceneX, sceneY] = [margin(sceneWidth), margin(sceneHeight)];
    const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
    return {
      width,
      height,
      sceneX,
      sceneY,
      sceneWidth,
      sceneHeight,
      size,
      distance,
      units,
      distancePixels: size / distance,
      rect: { x: 0, y: 0, width, height },
      sceneRect: { x: sceneX, y: sceneY, width: sceneWidth, height: sceneHeight },
    };
  }

  async view(): Promise<this> {
    if (!this.isView) await canvas()?.draw(this);
    return this;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  /** A world's first scene becomes active by itself. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    if (this.active) this.#resetOthers();
    super._onCreate(data, options, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if (changed.active) this.#resetOthers();
    super._onUpdate(changed, options, userId);
  }

  /** Activating one scene has deactivated the rest in the stored world. */
  #resetOthers(): void {
    for (const scene of game.scenes) if (scene !== this && scene.active) scene.reset();
  }
}
