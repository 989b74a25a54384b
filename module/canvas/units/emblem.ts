import type { Size } from "../../rules/geometry/rect.ts";
import { DOTS } from "../drawing/dots.ts";

/** A picture of this size, centred. It stays blank until it has loaded, or if it cannot. */
export function emblem(art: string, { width, depth }: Size): PIXI.Sprite {
  const sprite = new PIXI.Sprite();
  sprite.anchor.set(0.5);
  void foundry.canvas.loadTexture(art).then((texture) => {
    if (sprite.destroyed || !(texture instanceof PIXI.Texture)) return;
    sprite.texture = texture;
    [sprite.width, sprite.height] = [width * DOTS, depth * DOTS];
  });
  return sprite;
}
