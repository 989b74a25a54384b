import { type Placeable, presentation } from "../presentation.ts";
import type { Data } from "../utils.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";

export interface Point {
  x: number;
  y: number;
}

/** A document that has an object on the canvas while its scene is in view. */
export class CanvasDocument extends ClientDocument {
  declare parent: Scene | null;

  get object(): Placeable | null {
    return presentation.placeableFor(this);
  }

  get rendered(): boolean {
    return this.object !== null;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.object?._onCreate?.(data, options, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    this.object?._onUpdate?.(changed, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this.object?._onDelete?.(options, userId);
  }
}
