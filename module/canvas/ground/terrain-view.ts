import { t } from "../../i18n.ts";
import { isStale } from "../../orders/memo.ts";
import { insideOf, thinned, type Rings } from "../../painter/scatter.ts";
import type { Ground } from "../../rules/battle/state.ts";
import { centreOf } from "../../rules/geometry/outline.ts";
import { distance, type Point } from "../../rules/geometry/point.ts";
import type { Size } from "../../rules/geometry/rect.ts";
import { DEFAULT_RULES } from "../../rules/house-rules/house-rules.ts";
import { kindOf } from "../../rules/terrain/kinds.ts";
import { addLabel, Label } from "../drawing/label.ts";
import { PAPER } from "../drawing/palette.ts";
import { DOTS } from "../drawing/dots.ts";
import { emptyOut, outline } from "../drawing/pen.ts";
import { spotsIn } from "./ground-art.ts";

/** A place for a label, near the middle, never in a hole, and where `isFree` if it can be. */
export function middleOf(rings: Rings, isFree: (spot: Point) => boolean = () => true): Point {
  const middle = centreOf(rings.flat());
  const spots = spotsIn(rings).sort((a, b) => distance(a, middle) - distance(b, middle));
  return spots.find(isFree) ?? spots[0] ?? middle;
}

export function keepLabelsOn({ width }: Size, layer: PIXI.Container): void {
  for (const label of layer.children) {
    if (!(label instanceof Label)) continue;
    const half = label.greatestWidth / 2;
    label.x = Math.max(half * DOTS, Math.min((width - half) * DOTS, label.x));
  }
}

/** The names of the terrain, and its outlines. */
export class TerrainView extends PIXI.Container {
  /** Ground is replaced, never changed in place. */
  show(table: Size, ground: readonly Ground[], outlines: boolean): void {
    if (!isStale(this, [table.width, outlines, ...ground])) return;
    emptyOut(this);
    const pen = this.addChild(new PIXI.Graphics());
    const pieces = ground.filter(({ terrain, rings }) => terrain && rings.length);
    const insides = pieces.map(({ rings }) => insideOf(rings));
    // A road or a ford takes the place of what lies beneath it, whatever the house rules.
    const isLaid = pieces.map(
      ({ terrain, own }) => kindOf(DEFAULT_RULES, { terrain: terrain!, own }).laid !== "no",
    );
    for (const [index, { terrain, own, rings }] of pieces.entries()) {
      for (const ring of outlines ? rings : []) {
        outline(pen, thinned(ring), { color: PAPER, alpha: 0.8, width: 0.05, edged: true });
      }
      const isFree = (spot: Point): boolean =>
        insides.every((isInside, other) => other === index || !isInside(spot));
      const name = own?.name ?? t(`Terrain.${terrain}`);
      const text = own?.height ? t("Palette.level", { name, level: own.height }) : name;
      const label = addLabel(this, middleOf(rings, isFree), { text });
      const covers = isLaid[index] ? [] : insides.filter((_, other) => isLaid[other]);
      label.names = (point) => insides[index](point) && !covers.some((isOn) => isOn(point));
    }
    keepLabelsOn(table, this);
  }
}
