import { figureCentres, layoutOf } from "../../rules/unit/footprint.ts";
import { standing, type Unit } from "../../rules/unit/unit.ts";
import { Label } from "../drawing/label.ts";
import { BLOOD, OBSIDIAN } from "../drawing/palette.ts";
import { DOTS, setDown } from "../drawing/pen.ts";
import { figureTexture } from "./figure-art.ts";

const FADE_MILLISECONDS = 1400;

/** The fallen figures fade from where they stood, under their number. */
export function showLoss(layer: PIXI.Container, before: Unit, after: Unit): void {
  const fallen = layer.addChild(new PIXI.Container());
  const { base } = layoutOf(before);
  for (const centre of before.profile.figures > 1
    ? figureCentres(before).slice(standing(after))
    : []) {
    const figure = fallen.addChild(new PIXI.Sprite(figureTexture(before)));
    figure.anchor.set(0.5);
    Object.assign(figure, { width: base.width * DOTS, height: base.depth * DOTS });
    Object.assign(figure, { angle: before.facing, tint: BLOOD });
    setDown(figure, centre);
  }
  const text = `−${after.lost - before.lost}`;
  const count = fallen.addChild(new Label([[{ text, ground: BLOOD, color: OBSIDIAN }]]));
  const start = performance.now();
  const fade = (): void => {
    if (fallen.destroyed) return;
    const share = (performance.now() - start) / FADE_MILLISECONDS;
    if (share >= 1) return fallen.destroy({ children: true });
    fallen.alpha = 1 - share ** 2;
    setDown(count, { x: before.x, y: before.y - share });
    requestAnimationFrame(fade);
  };
  fade();
}
