import * as PIXI from "pixi.js";
import type { SceneDimensions, Grid, Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { CONFIG, CONST, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { drawGround } from "./ground.ts";
import { clearOut, PlaceablesLayer } from "./layer.ts";
import { animate, createApplication, wake } from "./painter.ts";
import type { PlaceableObject } from "./placeable.ts";
import type { Region } from "./region.ts";
import type { Token } from "./token.ts";

type Point = PIXI.IPointData;
type View = Partial<Point & { scale: number }>;

const ZOOM = { least: 0.05, most: 3 };

function layerOf<P extends PlaceableObject>(
  documentName: string,
  name: string,
  zIndex: number,
): PlaceablesLayer<P> {
  const create = (document: TokenDocument): P => {
    const { objectClass } = CONFIG[documentName] as { objectClass: new (document: object) => P };
    return new objectClass(document);
  };
  return Object.assign(new PlaceablesLayer(documentName, name, create), { zIndex });
}

class Canvas {
  ready = false;
  scene: Scene | null = null;
  dimensions: (SceneDimensions & { rect: PIXI.Rectangle; sceneRect: PIXI.Rectangle }) | null = null;
  mousePosition = new PIXI.Point();
  declare app: PIXI.Application<HTMLCanvasElement>;
  declare stage: PIXI.Container;
  declare tokens: PlaceablesLayer<Token>;
  declare regions: PlaceablesLayer<Region>;
  declare activeLayer: PlaceablesLayer<PlaceableObject>;
  primary = new PIXI.Container();
  interface = Object.assign(new PIXI.Container(), { sortableChildren: true });
  controls = Object.assign(new PIXI.Container(), { zIndex: 1000 });
  private drawing: Promise<unknown> = Promise.resolve();

  get id(): string | null {
    return this.scene?.id ?? null;
  }

  get grid(): Grid {
    return this.scene?.grid as Grid;
  }

  initialize(): void {
    this.app = createApplication();
    this.stage = this.app.stage;
    this.app.view.id = "board";
    document.getElementById("board")!.replaceWith(this.app.view);
    this.regions = layerOf("Region", "regions", 100);
    this.tokens = layerOf("Token", "tokens", 200);
    this.interface.addChild(this.regions, this.tokens, this.controls);
    this.stage.addChild(this.primary, this.interface);
    this.stage.eventMode = "static";
    this.primary.eventMode = "none";
    this.activateLayer("tokens");
  }

  activateLayer(name: string): void {
    this.activeLayer = name === "regions" ? this.regions : this.tokens;
    for (const layer of [this.tokens, this.regions]) {
      layer.objects.interactiveChildren = layer.active;
      if (!layer.active) layer.releaseAll();
      for (const object of layer.placeables) object.renderFlags.set({ refreshState: true });
    }
  }

  async draw(scene: Scene | null = this.scene): Promise<this> {
    this.drawing = this.drawing.then(() => this.show(scene)).catch(reportError);
    await this.drawing;
    return this;
  }

  private async show(scene: Scene | null): Promise<void> {
    const isRedraw = scene === this.scene;
    if (this.scene) this.tearDown();
    this.scene = scene;
    document.body.classList.toggle("has-scene", scene !== null);
    if (!scene) return;
    const { width, height, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
    const rect = new PIXI.Rectangle(0, 0, width, height);
    const sceneRect = new PIXI.Rectangle(sceneX, sceneY, sceneWidth, sceneHeight);
    this.dimensions = { ...scene.dimensions, rect, sceneRect };
    this.stage.hitArea = rect;
    Hooks.callAll("canvasInit", this);
    const [ground] = await Promise.all([
      drawGround(scene),
      ...scene.regions.contents.map((region) => this.regions.add(region)),
      ...scene.tokens.contents.map((token) => this.tokens.add(token)),
    ]);
    this.primary.addChildAt(ground, 0);
    this.ready = true;
    const owned = game.user.isGM
      ? []
      : this.tokens.placeables.filter((it) => it.isOwner && it.visible);
    // As in Foundry, a player who has no character arrives with every owned token selected.
    for (const token of owned) token.control({ releaseOthers: false });
    if (!isRedraw) this.initializeCanvasPosition(owned[0]);
    wake();
    Hooks.callAll("canvasReady", this);
  }

  private tearDown(): void {
    this.ready = false;
    Hooks.callAll("canvasTearDown", this);
    this.tokens.tearDown();
    this.regions.tearDown();
    clearOut(this.primary);
    clearOut(this.controls);
    clearOut(this.interface, [this.tokens, this.regions, this.controls]);
    this.dimensions = null;
  }

  /** Centres on a token, or on the map. Like Foundry, it knows nothing of the sidebar or the hotbar. */
  private initializeCanvasPosition(token?: Token): void {
    const { width, height } = this.dimensions!;
    const { x, y } = token?.center ?? { x: width / 2, y: height / 2 };
    this.pan({ x, y, scale: Math.min(innerWidth / width, innerHeight / height) });
  }

  /** Puts a point of the scene at the middle of the screen. */
  pan(view: View = {}): void {
    const { pivot, position, scale: zoom } = this.stage;
    const { x = pivot.x, y = pivot.y } = view;
    const scale = this.allowedScale(view.scale ?? zoom.x);
    position.set(innerWidth / 2, innerHeight / 2);
    pivot.set(x, y);
    zoom.set(scale);
    this.stage.transform.updateTransform(PIXI.Transform.IDENTITY);
    const { tx, ty } = this.stage.worldTransform;
    Object.assign(document.getElementById("hud")!.style, {
      left: `${tx}px`,
      top: `${ty}px`,
      transform: `scale(${scale})`,
    });
    wake();
    Hooks.callAll("canvasPan", this, { x, y, scale });
  }

  allowedScale(scale: number): number {
    return Math.max(ZOOM.least, Math.min(scale, ZOOM.most));
  }

  async animatePan({ duration = 250, ...to }: View & { duration?: number } = {}): Promise<boolean> {
    const from = { x: this.stage.pivot.x, y: this.stage.pivot.y, scale: this.stage.scale.x };
    await animate(duration, (done) => {
      const at = (key: keyof View): number =>
        from[key] + ((to[key] ?? from[key]) - from[key]) * done;
      this.pan({ x: at("x"), y: at("y"), scale: at("scale") });
    });
    return true;
  }

  /** A token's corner on a square grid, unless the user asks for free placement. */
  snap({ x, y }: Point, free = false): Point {
    const step = free || this.grid.type === CONST.GRID_TYPES.GRIDLESS ? 1 : this.grid.size;
    return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
  }

  clientCoordinatesFromCanvas(point: Point): Point {
    const { x, y } = this.stage.worldTransform.apply(point);
    return { x, y };
  }

  canvasCoordinatesFromClient(point: Point): Point {
    const { x, y } = this.stage.worldTransform.applyInverse(point);
    return { x, y };
  }
}

export const canvas = strict("canvas", new Canvas());
