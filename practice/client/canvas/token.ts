import * as PIXI from "pixi.js";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Data } from "../utils.ts";
import { canvas } from "./canvas.ts";
import type { PointerEvent } from "./gestures.ts";
import { activeTool, type PlaceablesLayer } from "./layer.ts";
import { PlaceableObject } from "./placeable.ts";
import { PreciseText } from "./precise-text.ts";
import type { FlagRules, Flags } from "./render-flags.ts";
import { loadTexture } from "./textures.ts";
import { TokenGlide } from "./token-glide.ts";
import { borderColor, drawTargetArrows, fitArt, showsName } from "./token-look.ts";

const flag = (...propagate: string[]): FlagRules[string] => ({ propagate });
const alias = (...propagate: string[]): FlagRules[string] => ({ propagate, alias: true });

/** The refreshes in the order in which Foundry applies them; each has a method `_refresh…`. */
const REFRESHES = [
  "State",
  "Visibility",
  "Position",
  "Rotation",
  "Size",
  "Elevation",
  "Mesh",
  "Shape",
  "Border",
  "Nameplate",
  "Target",
  "Tooltip",
  "Effects",
] as const;

export class Token extends PlaceableObject<TokenDocument> {
  static override embeddedName = "Token";
  static override RENDER_FLAGS: FlagRules = {
    ...Object.fromEntries(REFRESHES.map((name) => [`refresh${name}`, flag()])),
    redraw: flag("refresh"),
    redrawEffects: flag(),
    refreshBars: flag(),
    refresh: alias(
      "refreshState",
      "refreshTransform",
      "refreshMesh",
      "refreshNameplate",
      "refreshElevation",
    ),
    refreshState: flag("refreshVisibility", "refreshTarget"),
    refreshTransform: alias("refreshPosition", "refreshRotation", "refreshSize"),
    refreshSize: flag(
      "refreshPosition",
      "refreshShape",
      "refreshBars",
      "refreshEffects",
      "refreshNameplate",
      "refreshTarget",
      "refreshTooltip",
    ),
    refreshElevation: flag("refreshTooltip"),
    refreshShape: flag("refreshVisibility", "refreshPosition", "refreshBorder", "refreshEffects"),
  };

  /** The art is not a child: it lies in the primary group, under everything the token draws. */
  mesh?: PIXI.Sprite;
  texture?: PIXI.Texture;
  shape?: PIXI.Rectangle | PIXI.Polygon;
  declare border: PIXI.Graphics;
  declare nameplate: PreciseText;
  declare tooltip: PreciseText;
  declare bars: PIXI.Container;
  declare effects: PIXI.Container;
  declare targetArrows: PIXI.Graphics;
  #glide = new TokenGlide(this);

  get layer(): PlaceablesLayer<PlaceableObject> {
    return canvas.tokens;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get w(): number {
    return this.document.width * canvas.grid.size;
  }

  get h(): number {
    return this.document.height * canvas.grid.size;
  }

  get bounds(): PIXI.Rectangle {
    return new PIXI.Rectangle(this.document.x, this.document.y, this.w, this.h);
  }

  get center(): PIXI.Point {
    return new PIXI.Point(this.document.x + this.w / 2, this.document.y + this.h / 2);
  }

  /** No token has sight here, so Token Vision leaves a player blind, as Foundry would. */
  get isVisible(): boolean {
    return game.user.isGM || !(this.document.hidden || canvas.scene?.tokenVision);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get movementAnimationPromise(): Promise<void> | null {
    return this.#glide.running;
  }

  getShape(): PIXI.Rectangle | PIXI.Polygon {
    return new PIXI.Rectangle(0, 0, this.w, this.h);
  }

  async _draw(_options: Data): Promise<void> {
    const { src } = this.document.texture;
    this.texture = (src && (await loadTexture(src))) || PIXI.Texture.EMPTY;
    this.mesh ??= canvas.primary.addChild(new PIXI.Sprite());
    this.mesh.texture = this.texture;
    this.mesh.anchor.set(0.5);
    this.border = this.addChild(new PIXI.Graphics());
    this.bars = this.addChild(new PIXI.Container());
    this.tooltip = this.addChild(new PreciseText());
    this.effects = this.addChild(new PIXI.Container());
    this.targetArrows = this.addChild(new PIXI.Graphics());
    this.nameplate = this.addChild(new PreciseText("", this._getTextStyle()));
    this.nameplate.anchor.set(0.5, 0);
    this.tooltip.renderable = false;
  }

  override _destroy(): void {
    game.user.targets.delete(this);
    if (this.mesh && !this.mesh.destroyed) this.mesh.destroy();
  }

  _getTextStyle(): PIXI.TextStyle {
    return PreciseText.getTextStyle({ fontSize: 24 });
  }

  _getBorderColor(): number {
    return borderColor(this);
  }

  _applyRenderFlags(flags: Flags): void {
    for (const name of REFRESHES) if (flags[`refresh${name}`]) this[`_refresh${name}`]();
  }

  _refreshState(): void {
    this.alpha = this.isPreview ? 0.8 : this.hasPreview ? 0.4 : 1;
    this.zIndex = this.controlled ? 2 : Number(this.hover);
    this.border.visible = this.controlled || this.hover;
    this.border.tint = this._getBorderColor();
    this.nameplate.visible = showsName(this);
    this.mesh!.alpha = this.alpha * (this.document.hidden ? 0.5 : this.document.alpha);
  }

  _refreshVisibility(): void {
    this.visible = this.isVisible;
    this.mesh!.visible = this.visible && this.renderable;
    if (!this.visible) this.release();
  }

  _refreshPosition(): void {
    this.position.set(this.document.x, this.document.y);
    this.mesh!.position.copyFrom(this.center);
  }

  _refreshRotation(): void {
    this.mesh!.angle = this.document.lockRotation ? 0 : this.document.rotation;
  }

  _refreshSize(): void {
    fitArt(this);
    this.nameplate.position.set(this.w / 2, this.h + 2);
  }

  _refreshMesh(): void {
    fitArt(this);
  }

  _refreshShape(): void {
    this.shape = this.getShape();
    this.hitArea = this.shape;
  }

  _refreshBorder(): void {
    this.border.clear();
    this.border.lineStyle({ width: 4, color: 0x000000, alignment: 0.75 }).drawShape(this.shape!);
    this.border.lineStyle({ width: 2, color: 0xffffff, alignment: 1 }).drawShape(this.shape!);
  }

  _refreshNameplate(): void {
    this.nameplate.text = this.document.name;
  }

  _refreshTarget(): void {
    this.targetArrows.clear();
    if (this.isTargeted) drawTargetArrows(this);
  }

  _refreshElevation(): void {}
  _refreshTooltip(): void {}
  _refreshEffects(): void {}

  _onUpdate(changed: Data, options: Data, _userId: string): void {
    const any = (...keys: string[]): boolean => keys.some((key) => key in changed);
    this.#glide.follow(options);
    this.renderFlags.set({
      redraw: any("actorId", "actorLink") || "src" in ((changed.texture ?? {}) as Data),
      refreshState: any("hidden", "sort", "disposition", "displayName", "alpha"),
      refreshPosition: any("x", "y"),
      refreshRotation: any("rotation", "lockRotation"),
      refreshSize: any("width", "height"),
      refreshElevation: any("elevation"),
      refreshMesh: any("texture", "alpha"),
      refreshNameplate: any("name"),
    });
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    for (const other of releaseOthers ? ([...targets] as Token[]) : []) {
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    this.renderFlags.set({ refreshTarget: true });
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  override _wantsClick(event: PointerEvent): boolean {
    return activeTool() === "target" || super._wantsClick(event);
  }

  override _onClickLeft(event: PointerEvent): void {
    if (activeTool() !== "target") return super._onClickLeft(event);
    event.stopPropagation();
    this.setTarget(!this.isTargeted, { releaseOthers: !event.shiftKey });
  }

  override _onClickLeft2(_event: PointerEvent): void {
    if (this.actor?.testUserPermission(game.user, "LIMITED")) void this.actor.sheet?.render(true);
  }

  _onDragLeftMove({ interactionData, shiftKey }: PointerEvent): void {
    const { origin, destination, clones = [] } = interactionData;
    for (const clone of clones as Token[]) {
      const from = clone._original!.document._source as unknown as PIXI.IPointData;
      const to = { x: from.x + destination.x - origin.x, y: from.y + destination.y - origin.y };
      Object.assign(clone.document, canvas.snap(to, shiftKey));
      clone.renderFlags.set({ refreshPosition: true });
    }
  }

  _onDragLeftDrop(event: PointerEvent): void {
    for (const { _original, document } of (event.interactionData.clones ?? []) as Token[]) {
      moveToken(_original!, { x: document.x, y: document.y }, "dragging");
    }
  }
}

/** A move by hand: it turns the token the way it goes, and cannot leave the scene. */
export function moveToken(token: Token, to: PIXI.IPointData, method: string): void {
  if (!canvas.dimensions!.rect.contains(to.x + token.w / 2, to.y + token.h / 2)) return;
  void token.document.move([{ x: to.x, y: to.y }], { method, autoRotate: true });
}
