import * as PIXI from "pixi.js";
import type { Shape } from "../documents/region-shapes.ts";
import type { RegionDocument } from "../documents/region.ts";
import { CONST, game } from "../globals.ts";
import { canvas } from "./canvas.ts";
import type { PointerEvent } from "./gestures.ts";
import { activeTool, type PlaceablesLayer } from "./layer.ts";
import { PlaceableObject } from "./placeable.ts";

let stripes: PIXI.Texture | undefined;

function stripeTexture(): PIXI.Texture {
  const tile = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const brush = tile.getContext("2d")!;
  brush.fillStyle = "white";
  brush.globalAlpha = 0.35;
  brush.fillRect(0, 0, 16, 16);
  brush.globalAlpha = 1;
  brush.fillRect(0, 0, 8, 16);
  return PIXI.Texture.from(tile);
}

function shifted(shape: Shape, by: PIXI.IPointData): Shape {
  if (shape.type !== "polygon") return { ...shape, x: shape.x + by.x, y: shape.y + by.y };
  return {
    ...shape,
    points: shape.points.map((value, index) => value + (index % 2 ? by.y : by.x)),
  };
}

export class Region extends PlaceableObject<RegionDocument> {
  static override embeddedName = "Region";

  #picture?: PIXI.Graphics;

  get layer(): PlaceablesLayer<PlaceableObject> {
    return canvas.regions;
  }

  get bounds(): PIXI.Rectangle {
    return this.getLocalBounds();
  }

  get isVisible(): boolean {
    const { visibility } = this.document;
    if (this.layer.active || visibility === CONST.REGION_VISIBILITY.ALWAYS) return true;
    return visibility === CONST.REGION_VISIBILITY.GAMEMASTER && game.user.isGM;
  }

  async _draw(): Promise<void> {
    this.#picture = this.addChild(new PIXI.Graphics());
  }

  /** Foundry paints a visible Region in stripes. */
  _applyRenderFlags(): void {
    stripes ??= stripeTexture();
    const { color, polygonTree } = this.document;
    const picture = this.#picture!.clear();
    const fill = {
      texture: stripes,
      color: String(color),
      alpha: 0.5,
      matrix: new PIXI.Matrix().rotate(Math.PI / 4),
    };
    this.visible = this.isVisible;
    if (this.controlled || this.hover) picture.lineStyle(4, this.controlled ? 0xff9829 : 0xffffff);
    for (const { points, isHole, children } of polygonTree) {
      if (isHole) continue;
      picture.beginTextureFill(fill).drawPolygon(points!);
      for (const hole of children) picture.beginHole().drawPolygon(hole.points!).endHole();
    }
  }

  _onUpdate(): void {
    this.refresh();
  }

  override _wantsClick(event: PointerEvent): boolean {
    return activeTool() === "select" && super._wantsClick(event);
  }

  override _canDrag(): boolean {
    return activeTool() === "select" && !this.document._source.locked;
  }

  _onDragLeftMove({ interactionData: { origin, destination, clones = [] } }: PointerEvent): void {
    const [x, y] = [destination.x - origin.x, destination.y - origin.y].map(Math.round);
    for (const clone of clones) clone.position.set(x, y);
  }

  _onDragLeftDrop(event: PointerEvent): void {
    for (const { _original, position } of event.interactionData.clones ?? []) {
      const shapes = _original!.document.toObject().shapes as Shape[];
      void _original!.document.update({ shapes: shapes.map((shape) => shifted(shape, position)) });
    }
  }
}
