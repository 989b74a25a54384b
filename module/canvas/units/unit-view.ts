import { isEmblem } from "../../data/emblems.ts";
import { isStale } from "../../orders/memo.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { corners, rect, type Offset, type Size } from "../../rules/geometry/rect.ts";
import { figuresOf, footprint, isSkirmishing, layoutOf } from "../../rules/unit/footprint.ts";
import { isHuman } from "../../rules/unit/bodies.ts";
import { isHero } from "../../rules/unit/profile.ts";
import { enchantedFigures, isBuilding, standing, type Unit } from "../../rules/unit/unit.ts";
import { copiesOf } from "../drawing/copies.ts";
import { liveryOf, OBSIDIAN, PAPER } from "../drawing/palette.ts";
import { DOTS } from "../drawing/dots.ts";
import { emptyOut, outline, setDown } from "../drawing/pen.ts";
import { stamp, stampLine, stampPath } from "../drawing/stamps.ts";
import { emblem } from "./emblem.ts";
import { figureTexture, shownBody } from "./figure-art.ts";
import { drawDamage, drawEnchantment, drawFighter } from "./marks.ts";

/** How far a unit's shadow falls, in inches. */
const SHADOWS = { landed: 0.08, low: 0.4, high: 0.85 };

const RIM_DASHES = { good: 0, shaken: 0.35, routed: 0.14 };

/** Inches by which a shadow, a flame or the pointed front may pass the footprint. */
const OVERHANG = 2;

/** The width of a hero's disc, in bases. */
const PLINTH = 1.55;

/** The most that a figure stands askew, in degrees. */
function disorderOf({ morale, formation }: Unit): number {
  if (morale === "routed") return 50;
  if (morale === "shaken") return 22;
  return formation === "irregular" || formation === "skirmish" ? 12 : 0;
}

/** A view faces down the page, so the unit's right hand is on the left. */
function local({ right, forward }: Offset): Point {
  return { x: -right, y: forward };
}

function localCorners(size: Size): Point[] {
  return corners(rect({ x: 0, y: 0, facing: 0 }, size));
}

/** Left to itself, a hero shows its picture, unless that is only our emblem for a monster. */
function showsPicture(unit: Unit, art: string): boolean {
  const { body, kind } = unit.profile;
  if (body !== "auto" || !isHero(unit.profile)) return body === "picture";
  return kind === "knight" || !isEmblem(art) || isHuman(shownBody(unit));
}

const MIDDLE = { x: 0, y: 0 };

/** A unit as its miniatures: a movement tray with ranks of figures, a hero, or a building. */
export class UnitView extends PIXI.Container {
  readonly #shadow = new PIXI.Container();
  readonly #body = this.addChild(new PIXI.Container());
  #marks: PIXI.Graphics | undefined;
  #portraits: PIXI.Sprite[] = [];

  /** The colour of the front edge: its command's, if it has one. */
  #front = PAPER;

  /** `fighting` are indexes into `figuresOf`. Nothing is redrawn unless it would look different. */
  show(unit: Unit, art: string, fighting: readonly number[], front: string = PAPER): void {
    this.#front = front;
    const [layout, texture] = [layoutOf(unit), figureTexture(unit)];
    const looks = JSON.stringify([
      [layout, standing(unit), unit.side, unit.morale, unit.formation, unit.altitude],
      [unit.wounds, unit.burning, unit.profile.hits, enchantedFigures(unit), fighting],
      [art, texture.baseTexture.uid, showsPicture(unit, art), !unit.inside, front],
    ]);
    if (!this.#clearFor(looks)) return;
    // PIXI passes over the figures of a unit that is out of view.
    const reach = (footprint(unit).radius + OVERHANG) * DOTS;
    this.cullArea = new PIXI.Rectangle(-reach, -reach, 2 * reach, 2 * reach);
    this.cullable = true;
    if (isBuilding(unit)) this.#drawBuilding(unit, art);
    else this.#drawTroops(unit, showsPicture(unit, art) ? art : texture, fighting);
    if (this.#marks) this.#body.addChild(this.#marks);

    const seeThrough = unit.inside || (isSkirmishing(unit) && unit.altitude === "landed");
    if (!standing(unit) || seeThrough) return;
    this.#shadow.addChild(stamp("slab", MIDDLE, layout, { color: "#000000", alpha: 0.3 }));
    this.addChildAt(this.#shadow, 0);
    setDown(this.#shadow, { x: SHADOWS[unit.altitude], y: SHADOWS[unit.altitude] });
  }

  /** Shows nothing of the unit, which leaves what others have added. */
  clear(): void {
    this.#clearFor("");
  }

  /** Gives false, and clears nothing, if it has these looks already. */
  #clearFor(looks: string): boolean {
    if (!isStale(this, [looks])) return false;
    this.cullArea = null as never;
    this.cullable = false;
    emptyOut(this.#shadow);
    this.#shadow.removeFromParent();
    emptyOut(this.#body);
    this.#marks = undefined;
    this.#portraits = [];
    return true;
  }

  /** PIXI's culling spares the drawing of a unit out of view, but not the placing of its figures. */
  override updateTransform(): void {
    if (!this.cullArea) return super.updateTransform();
    this.displayObjectUpdateTransform();
    if (canvas!.app!.screen.intersects(this.cullArea, this.worldTransform)) super.updateTransform();
  }

  place(centre: Point, facing: number): void {
    setDown(this, centre);
    this.#body.angle = this.#shadow.angle = facing;
    for (const portrait of this.#portraits) portrait.angle = -90 * Math.round(facing / 90);
  }

  /** Made only for the few units that need one, since each drawing costs a draw call. */
  get #pen(): PIXI.Graphics {
    return (this.#marks ??= new PIXI.Graphics());
  }

  #drawBuilding(unit: Unit, art: string): void {
    const size = layoutOf(unit);
    this.#body.addChild(emblem(art, size)).alpha = standing(unit) ? 1 : 0.3;
    outline(this.#pen, localCorners(size), { color: OBSIDIAN, dash: standing(unit) ? 0 : 0.3 });
    drawDamage(this.#pen, unit, size);
  }

  #drawTroops(unit: Unit, picture: PIXI.Texture | string, fighting: readonly number[]): void {
    const layout = layoutOf(unit);
    const loose = isSkirmishing(unit) || unit.morale === "routed" || !standing(unit);
    const tray = loose ? { color: liveryOf(unit.side).deep, alpha: 0.35 } : { color: OBSIDIAN };
    if (typeof picture === "string" && isHero(unit.profile) && !loose) this.#drawPlinth(unit);
    if (!unit.inside) this.#body.addChild(stamp("slab", MIDDLE, layout, tray));
    const enchanted = enchantedFigures(unit);
    const places = figuresOf(unit).map(local);
    if (typeof picture !== "string") this.#drawFigures(unit, picture, places, layout.base);
    places.forEach((at, index) => {
      if (typeof picture === "string") this.#drawPortrait(unit, picture, at, layout.base);
      if (fighting.includes(index)) drawFighter(this.#pen, at, layout.base);
      if (index < enchanted) drawEnchantment(this.#pen, at, layout.base);
    });
    this.#drawRim(unit, layout);
  }

  /** A hero's picture may be of any colour, so it stands on a disc of its side's. */
  #drawPlinth({ profile: { base }, side }: Unit): void {
    const size = { width: base.width * PLINTH, depth: base.depth * PLINTH };
    this.#body.addChild(stamp("disc", MIDDLE, size, { color: liveryOf(side).main }));
  }

  /** The rim is broken when morale is, and the front edge is pale and pointed. */
  #drawRim({ side, morale }: Unit, size: Size): void {
    const ring = localCorners(size);
    const ink = { color: liveryOf(side).bright, width: 0.07, dash: RIM_DASHES[morale] };
    this.#body.addChild(...stampPath([...ring.slice(1), ring[0]], ink));
    const width = Math.min(0.9, size.width * 0.75);
    const point = { x: 0, y: size.depth / 2 + width * 0.2 };
    this.#body.addChild(
      stamp("arrowhead", point, { width, depth: width * 0.55 }, { color: this.#front }),
      stampLine(ring[0], ring[1], { color: this.#front, width: this.#front === PAPER ? 0.1 : 0.2 }),
    );
  }

  #drawPortrait({ profile, side }: Unit, art: string, at: Point, room: Size): void {
    const width = Math.min(profile.base.width, room.width);
    const depth = Math.min(profile.base.depth, room.depth);
    const across = Math.min(width, depth) * 0.7;
    const portrait = emblem(art, { width: across, depth: across });
    setDown(portrait, at);
    const slab = { width: width * 0.96, depth: depth * 0.96 };
    this.#body.addChild(stamp("slab", at, slab, { color: liveryOf(side).main }), portrait);
    this.#portraits.push(portrait);
  }

  #drawFigures(unit: Unit, picture: PIXI.Texture, places: readonly Point[], room: Size): void {
    const [own, disorder] = [unit.profile.base, disorderOf(unit)];
    // A garrison is drawn small, so that its roof shows round it.
    const fit = unit.inside
      ? 0.75 * Math.min(1, room.width / own.width, room.depth / own.depth)
      : 1;
    const scale = fit * (disorder ? 0.94 : 1);
    const size = { width: own.width * scale, depth: own.depth * scale };
    const boxes = places.map(({ x, y }, index) =>
      rect({ x, y, facing: Math.sin(index * 12.99) * disorder }, size),
    );
    const alpha = unit.morale === "routed" ? 0.75 : 1;
    for (const mesh of copiesOf(picture, boxes, { alpha })) this.#body.addChild(mesh);
  }
}
