import { enchantedFigures } from "../../rules/combat/missile.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { corners, rect, type Offset, type Size } from "../../rules/geometry/rect.ts";
import { figuresOf, isSkirmishing, layoutOf } from "../../rules/unit/footprint.ts";
import { isHero } from "../../rules/unit/profile.ts";
import { isBuilding, standing, type Unit } from "../../rules/unit/unit.ts";
import { GOLD, liveryOf, OBSIDIAN, PAPER } from "../drawing/palette.ts";
import { arrowhead, DOTS, emptyOut, fill, line, outline, setDown } from "../drawing/pen.ts";
import { emblem } from "./emblem.ts";
import { figureTexture } from "./figure-art.ts";
import { drawDamage, drawEnchantment } from "./marks.ts";

/** How far a unit's shadow falls, in inches. */
const SHADOWS = { landed: 0.08, low: 0.4, high: 0.85 };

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

function localCorners({ width, depth }: Size, margin: number = 0): Point[] {
  const size = { width: width + 2 * margin, depth: depth + 2 * margin };
  return corners(rect({ x: 0, y: 0, facing: 0 }, size));
}

/** A unit as its miniatures: a movement tray with ranks of figures, a hero, or a building. */
export class UnitView extends PIXI.Container {
  readonly #shadow = this.addChild(new PIXI.Graphics());
  readonly #body = this.addChild(new PIXI.Container());
  readonly #tray = this.#body.addChild(new PIXI.Graphics());
  readonly #figures = this.#body.addChild(new PIXI.Container());
  readonly #marks = this.#body.addChild(new PIXI.Graphics());
  #portrait: PIXI.Sprite | undefined;
  #drawn = "";

  /** `fighting` are indexes into `figuresOf`. Nothing is redrawn unless it would look different. */
  show(unit: Unit, art: string, fighting: readonly number[] = []): void {
    const texture = figureTexture(unit);
    const looks = JSON.stringify([
      [layoutOf(unit), standing(unit), unit.side, unit.morale, unit.formation, unit.altitude],
      [unit.wounds, unit.burning, unit.profile.hits, enchantedFigures(unit), fighting],
      [art, texture.baseTexture.uid, isHero(unit.profile)],
    ]);
    if (looks === this.#drawn) return;
    this.#drawn = looks;
    for (const pen of [this.#shadow, this.#tray, this.#marks]) pen.clear();
    emptyOut(this.#figures);
    this.#portrait = undefined;
    if (isBuilding(unit)) this.#drawBuilding(unit, art);
    else this.#drawTroops(unit, isHero(unit.profile) ? art : texture, fighting);
    fill(this.#shadow, localCorners(layoutOf(unit)), { color: "#000000", alpha: 0.3 });
    this.#shadow.visible =
      standing(unit) > 0 && !(isSkirmishing(unit) && unit.altitude === "landed");
    setDown(this.#shadow, { x: SHADOWS[unit.altitude], y: SHADOWS[unit.altitude] });
  }

  place(centre: Point, facing: number): void {
    setDown(this, centre);
    this.#body.angle = this.#shadow.angle = facing;
    if (this.#portrait) this.#portrait.angle = -90 * Math.round(facing / 90);
  }

  #drawBuilding(unit: Unit, art: string): void {
    const size = layoutOf(unit);
    this.#figures.addChild(emblem(art, size)).alpha = standing(unit) ? 1 : 0.3;
    const dash = standing(unit) ? 0 : 0.3;
    outline(this.#marks, localCorners(size), { color: OBSIDIAN, dash });
    drawDamage(this.#marks, unit, size);
  }

  #drawTroops(unit: Unit, picture: PIXI.Texture | string, fighting: readonly number[]): void {
    const layout = layoutOf(unit);
    const { bright, deep } = liveryOf(unit.side);
    const ring = localCorners(layout);
    const loose = isSkirmishing(unit) || unit.morale === "routed" || !standing(unit);
    fill(this.#tray, ring, { color: loose ? deep : OBSIDIAN, alpha: loose ? 0.35 : 0.88 });
    const enchanted = enchantedFigures(unit);
    figuresOf(unit).forEach((figure, index) => {
      const at = local(figure);
      const sprite = this.#figures.addChild(this.#figure(unit, picture, layout.base, index));
      setDown(sprite, at);
      if (index < enchanted) drawEnchantment(this.#marks, at, layout.base);
      if (!fighting.includes(index)) return;
      const base = localCorners(layout.base, -0.05).map(({ x, y }) => ({
        x: x + at.x,
        y: y + at.y,
      }));
      fill(this.#marks, base, { color: GOLD, alpha: 0.25 });
      outline(this.#marks, base, { color: GOLD, width: 0.09 });
    });
    const dash = { good: 0, shaken: 0.35, routed: 0.14 }[unit.morale];
    outline(this.#marks, ring, { color: bright, width: 0.06, dash });
    line(this.#marks, ring.slice(0, 2), { color: PAPER, width: 0.1 });
    const point = arrowhead({ x: 0, y: layout.depth / 2 }, 0, Math.min(0.38, layout.width / 3));
    outline(this.#marks, point, { color: OBSIDIAN, alpha: 0.7, width: 0.08 });
    fill(this.#marks, point, { color: PAPER });
  }

  #figure(unit: Unit, picture: PIXI.Texture | string, base: Size, index: number): PIXI.Sprite {
    if (typeof picture === "string") {
      const side = Math.min(base.width, base.depth) * 0.8;
      fill(this.#tray, localCorners(base), { color: liveryOf(unit.side).main });
      return (this.#portrait = emblem(picture, { width: side, depth: side }));
    }
    const sprite = new PIXI.Sprite(picture);
    const disorder = disorderOf(unit);
    const dots = DOTS * (disorder ? 0.94 : 1);
    sprite.anchor.set(0.5);
    [sprite.width, sprite.height] = [base.width * dots, base.depth * dots];
    sprite.angle = Math.sin(index * 12.99) * disorder;
    sprite.alpha = unit.morale === "routed" ? 0.75 : 1;
    return sprite;
  }
}
