import * as PIXI from "pixi.js";
import type { ClientDocument } from "../documents/document.ts";
import { ui } from "../globals.ts";
import { canvas } from "./canvas.ts";
import type { PlaceableObject } from "./placeable.ts";

export function activeTool(): string {
  return (ui.controls as { tool: { name: string } }).tool.name;
}

export class PlaceablesLayer<P extends PlaceableObject> extends PIXI.Container {
  readonly controlledObjects = new Map<string, P>();
  objects = new PIXI.Container<P>();
  preview = new PIXI.Container<PlaceableObject>();
  hover: P | null = null;
  #byId = new Map<string, P>();

  constructor(
    readonly documentName: string,
    override readonly name: string,
    private readonly create: (document: never) => P,
  ) {
    super();
    this.objects.sortableChildren = true;
    this.addChild(this.objects, this.preview);
  }

  get active(): boolean {
    return (canvas.activeLayer as unknown) === this;
  }

  get placeables(): P[] {
    return [...this.#byId.values()];
  }

  get controlled(): P[] {
    return [...this.controlledObjects.values()];
  }

  get(id: string): P | undefined {
    return this.#byId.get(id);
  }

  activate(): this {
    void (ui.controls as { activate(change: object): unknown }).activate({ control: this.name });
    return this;
  }

  releaseAll(): number {
    return this.controlled.filter((object) => object.release()).length;
  }

  async add(document: ClientDocument): Promise<void> {
    if (this.#byId.has(document.id)) return;
    const object = this.objects.addChild(this.create(document as never));
    this.#byId.set(document.id, object);
    await object.draw();
  }

  remove(id: string): void {
    this.#byId.get(id)?.destroy();
    this.#byId.delete(id);
  }

  /** As in Foundry, whatever else was added to the layer goes with the scene. */
  tearDown(): void {
    for (const id of [...this.#byId.keys()]) this.remove(id);
    clearOut(this.preview);
    clearOut(this, [this.objects, this.preview]);
  }
}

export function clearOut(container: PIXI.Container, kept: PIXI.DisplayObject[] = []): void {
  for (const child of [...container.children]) {
    if (!kept.includes(child)) child.destroy({ children: true });
  }
}
