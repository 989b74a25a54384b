import * as PIXI from "pixi.js";
import type { ClientDocument } from "../documents/document.ts";
import type { User } from "../documents/user.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Data } from "../utils.ts";
import { listenForGestures, type PointerEvent } from "./gestures.ts";
import type { PlaceablesLayer } from "./layer.ts";
import { type FlagRules, type Flags, RenderFlags } from "./render-flags.ts";

/** A document's picture on the canvas, with Foundry's drawing, control and drag methods. */
export abstract class PlaceableObject<D extends ClientDocument = ClientDocument>
  extends PIXI.Container
{
  static embeddedName: string;
  static RENDER_FLAGS: FlagRules = {
    redraw: { propagate: ["refresh"] },
    refresh: { propagate: ["refreshState"], alias: true },
    refreshState: {},
  };

  readonly renderFlags: RenderFlags;
  _original?: this;
  _preview?: this;
  hover = false;
  #drawn = false;
  #drawing: Promise<unknown> = Promise.resolve();

  constructor(readonly document: D) {
    super();
    this.renderFlags = new RenderFlags(
      (this.constructor as typeof PlaceableObject).RENDER_FLAGS,
      this,
    );
    this.#listen();
  }

  abstract get layer(): PlaceablesLayer<PlaceableObject>;
  abstract get bounds(): PIXI.Rectangle;
  abstract _draw(options: Data): Promise<void>;
  abstract _applyRenderFlags(flags: Flags): void;
  abstract _onDragLeftMove(event: PointerEvent): void;
  abstract _onDragLeftDrop(event: PointerEvent): void;

  get id(): string {
    return this.document.id;
  }

  get scene(): ClientDocument | null {
    return this.document.parent;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isPreview(): boolean {
    return this._original !== undefined;
  }

  get hasPreview(): boolean {
    return this._preview !== undefined;
  }

  get controlled(): boolean {
    return this.layer.controlledObjects.get(this.id) === this;
  }

  #announce(event: string, ...details: unknown[]): void {
    Hooks.callAll(
      event + (this.constructor as typeof PlaceableObject).embeddedName,
      this,
      ...details,
    );
  }

  async draw(options: Data = {}): Promise<this> {
    this.#drawing = this.#drawing.then(() => this.#draw(options)).catch(reportError);
    await this.#drawing;
    return this;
  }

  async #draw(options: Data): Promise<void> {
    if (this.destroyed) return;
    this.#drawn = false;
    this.clear();
    await this._draw(options);
    if (this.destroyed) return;
    this.#announce("draw");
    this.#drawn = true;
    this.renderFlags.set({ refresh: true });
    this.applyRenderFlags();
  }

  clear(): void {
    for (const child of this.removeChildren()) child.destroy({ children: true });
  }

  refresh(): this {
    this.renderFlags.set({ refresh: true });
    return this;
  }

  applyRenderFlags(): void {
    if (!this.#drawn || this.destroyed || this.renderFlags.size === 0) return;
    const flags = this.renderFlags.clear();
    if (flags.redraw) return void this.draw();
    this._applyRenderFlags(flags);
    this.#announce("refresh", flags);
  }

  /** A drawing under way may still add children, so the container outlives it. */
  override destroy(): void {
    if (this.destroyed) return;
    this.release();
    if (this.layer.hover === this) this._onHoverOut();
    if (this._original) this._original._preview = undefined;
    this.#announce("destroy");
    this._destroy();
    this.removeFromParent();
    this._destroyed = true;
    void this.#drawing.then(() => {
      this._destroy();
      super.destroy({ children: true });
    });
  }

  _destroy(): void {}

  clone(): this {
    const Same = this.constructor as new (document: D) => this;
    const preview = new Same(this.document.clone({}, { keepId: true }));
    preview._original = this;
    preview.eventMode = "none";
    this._preview = preview;
    return preview;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) {
      this.layer.controlled.filter((other) => other !== this).forEach((other) => other.release());
    }
    if (this.controlled) return true;
    if (!this._canControl(game.user)) return false;
    this.layer.controlledObjects.set(this.id, this);
    this._onControl({ releaseOthers });
    this.#announce("control", true);
    return true;
  }

  release(): boolean {
    if (!this.controlled) return true;
    this.layer.controlledObjects.delete(this.id);
    this._onRelease({});
    this.#announce("control", false);
    return true;
  }

  _onControl(_options: Data): void {
    this.renderFlags.set({ refreshState: true });
  }

  _onRelease(_options: Data): void {
    this.renderFlags.set({ refreshState: true });
  }

  _canControl(user: User, _event?: PointerEvent): boolean {
    return this.layer.active && !this.isPreview && this.document.testUserPermission(user, "OWNER");
  }

  /** The table has no HUD, but a system's subclass may ask. */
  _canHUD(user: User, _event?: PointerEvent): boolean {
    return this.document.testUserPermission(user, "OWNER");
  }

  _canDrag(user: User, event?: PointerEvent): boolean {
    return this._canControl(user, event);
  }

  _canDragLeftStart(user: User, event?: PointerEvent): boolean {
    return (user.isGM || !game.paused) && this._canDrag(user, event);
  }

  _onHoverIn(_event?: unknown): void {
    this.layer.hover = this;
    this.#setHover(true);
  }

  _onHoverOut(_event?: unknown): void {
    if (this.layer.hover === this) this.layer.hover = null;
    this.#setHover(false);
  }

  #setHover(hover: boolean): void {
    if (this.hover === hover) return;
    this.hover = hover;
    this.renderFlags.set({ refreshState: true });
    this.#announce("hover", hover);
  }

  _onClickLeft(event: PointerEvent): void {
    event.stopPropagation();
    if (!this.controlled) this.control({ releaseOthers: !event.shiftKey });
    else if (event.shiftKey) this.release();
  }

  _onClickLeft2(_event: PointerEvent): void {
    void this.document.sheet?.render(true);
  }

  _onDragLeftStart(event: PointerEvent): void {
    event.interactionData.clones = this.layer.controlled.map((object) => {
      const clone = this.layer.preview.addChild(object.clone());
      clone._onDragStart();
      void clone.draw();
      return clone;
    });
  }

  _onDragLeftCancel(event: PointerEvent): void {
    for (const clone of event.interactionData.clones ?? []) {
      clone._onDragEnd();
      clone.destroy();
    }
  }

  _onDragStart(): void {
    this._original!.renderFlags.set({ refreshState: true });
  }

  _onDragEnd(): void {
    this._original!.renderFlags.set({ refreshState: true });
  }

  /** A press that the user may not act on goes through to the stage. */
  _wantsClick(event: PointerEvent): boolean {
    return this._canControl(game.user, event);
  }

  #listen(): void {
    this.eventMode = "static";
    this.cursor = "pointer";
    this.on("pointerover", (event) => this.hasPreview || this._onHoverIn(event));
    this.on("pointerout", (event) => this._onHoverOut(event));
    listenForGestures(this, {
      click: (event) => {
        if (this._wantsClick(event)) this._onClickLeft(event);
        return true;
      },
      doubleClick: (event) => this._onClickLeft2(event),
      dragStart: (event) => {
        if (!this.controlled || !this._canDragLeftStart(game.user, event)) return false;
        return (this._onDragLeftStart(event) as unknown) !== false;
      },
      dragMove: (event) => this._onDragLeftMove(event),
      drop: (event) => this._onDragLeftDrop(event),
      dragEnd: (event) => this._onDragLeftCancel(event),
    });
  }
}
