import * as globals from "../globals.ts";
import type { Data } from "../utils.ts";

/** What the interface reads of the world: Foundry's public members, and nothing of their making. */
export interface Shelf<T> extends Iterable<T> {
  contents: T[];
  get(id: string | null | undefined): T | undefined;
}

export interface Field {
  label?: string;
  hint?: string;
  name?: string;
  fieldPath: string;
  required?: boolean;
  nullable?: boolean;
  blank?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  step?: number;
  choices?: unknown;
  element?: Field;
  fields?: Record<string, Field>;
}

export interface Sheet {
  render(options?: boolean | Data, more?: Data): Promise<unknown>;
}

export interface Doc {
  id: string;
  uuid: string;
  name: string;
  img?: string;
  type: string;
  sort: number;
  documentName: string;
  parent: Doc | null;
  pack: string | null;
  folder?: Doc | null;
  isOwner: boolean;
  visible: boolean;
  apps: Record<string, Sheet>;
  sheet: Sheet | null;
  schema: { fields: Record<string, Field> };
  _source: Data;
  testUserPermission(user: User, level: string | number): boolean;
  validate(options: Data): boolean;
  toObject(): Data;
  clone(changes: Data, options: Data): this;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[]): Promise<Doc[]>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
}

export interface User extends Doc {
  isGM: boolean;
  active: boolean;
  color: unknown;
  targets: Set<object>;
}

export interface Actor extends Doc {
  items: Shelf<Doc>;
  token: TokenDocument | null;
  getTokenDocument(data: Data): Promise<TokenDocument>;
}

export interface TokenDocument extends Doc {
  x: number;
  y: number;
  width: number;
  height: number;
  rotation: number;
  alpha: number;
  hidden: boolean;
  lockRotation: boolean;
  displayName: number;
  disposition: number;
  texture: { src: string | null; scaleX?: number; scaleY?: number; fit?: string };
  actor: Actor | null;
  actorId: string | null;
  move(waypoints: Data[], options: Data): Promise<boolean>;
}

export type RegionShape = { hole?: boolean; rotation?: number } & (
  | { type: "rectangle"; x: number; y: number; width: number; height: number }
  | { type: "circle"; x: number; y: number; radius: number }
  | { type: "ellipse"; x: number; y: number; radiusX: number; radiusY: number }
  | { type: "polygon"; points: number[] }
);

export interface Behavior extends Doc {
  disabled: boolean;
  system: { schema: { fields: Record<string, Field> }; _source: Data };
}

export interface RegionDocument extends Doc {
  color: unknown;
  visibility: number;
  locked: boolean;
  shapes: RegionShape[];
  behaviors: Shelf<Behavior>;
}

export interface Grid {
  type: number;
  size: number;
  distance: number;
  units: string;
  color?: unknown;
  alpha?: number;
}

export interface Dimensions {
  width: number;
  height: number;
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
  size: number;
}

export interface Scene extends Doc {
  active: boolean;
  grid: Grid;
  dimensions: Dimensions;
  tokens: Shelf<TokenDocument>;
  regions: Shelf<RegionDocument>;
  view(): Promise<unknown>;
  activate(): Promise<unknown>;
}

export interface Combat extends Doc {
  active: boolean;
  round: number;
  scene: Scene | null;
  turns: (Doc & { hidden: boolean; initiative: number | null })[];
}

export interface Message extends Doc {
  content: string;
  flavor?: string;
  alias: string;
  author: User | null;
  timestamp: number;
  whisper: string[];
  blind: boolean;
  isContentVisible: boolean;
  renderHTML(): Promise<HTMLElement>;
}

export interface JournalPage extends Doc {
  title?: { show: boolean };
  text: { content?: string | null };
}

export interface Journal extends Doc {
  pages: Shelf<JournalPage>;
}

export interface Adventure extends Doc {
  description: string;
  import(options: Data): Promise<unknown>;
}

export interface IndexEntry {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  sort?: number;
  folder?: string | null;
}

export interface Pack {
  collection: string;
  title: string;
  documentName: string;
  visible: boolean;
  folders: Shelf<Doc>;
  getIndex(): Promise<Shelf<IndexEntry>>;
}

export interface WorldCollection<T> extends Shelf<T> {
  importFromCompendium(pack: Pack, id: string): Promise<T>;
}

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  requiresReload?: boolean;
}

export interface SettingsMenu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => Sheet;
}

interface GameView {
  user: User;
  users: Shelf<User>;
  actors: WorldCollection<Actor>;
  scenes: Shelf<Scene>;
  combats: Shelf<Combat>;
  messages: Shelf<Message>;
  folders: Shelf<Doc>;
  packs: Shelf<Pack>;
  collections: { get(documentName: string): WorldCollection<Doc> };
  system: {
    title: string;
    version: string;
    languages: Iterable<{ lang: string; name: string }>;
    documentTypes: Record<string, Data | undefined>;
  };
  settings: {
    settings: Map<string, Setting>;
    menus: Map<string, SettingsMenu>;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
  i18n: {
    lang: string;
    has(key: string): boolean;
    localize(key: string): string;
    format(key: string, values: Data): string;
  };
}

interface DocumentConfig {
  documentClass: {
    create(data: Data, options?: Data): Promise<Doc | undefined>;
    deleteDocuments(ids: string[]): Promise<unknown>;
  };
}

export const game = globals.game as unknown as GameView;

export function documentClass(documentName: string): DocumentConfig["documentClass"] {
  return (globals.CONFIG[documentName] as DocumentConfig).documentClass;
}

export function fromUuid<T = Doc>(uuid: string): Promise<T | null> {
  const utils = globals.foundry.utils as { fromUuid(uuid: string): Promise<unknown> };
  return utils.fromUuid(uuid) as Promise<T | null>;
}
