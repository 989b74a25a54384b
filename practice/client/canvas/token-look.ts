import { game } from "../globals.ts";
import type { Token } from "./token.ts";

const CONTROLLED = 0xff9829;
const BY_DISPOSITION: Record<number, number> = { [-1]: 0xe72124, 0: 0xf1d836, 1: 0x43dfdf };

export function borderColor({ controlled, isOwner, document }: Token): number {
  if (controlled || (isOwner && !game.user.isGM)) return CONTROLLED;
  return BY_DISPOSITION[document.disposition] ?? 0x555555;
}

/** By `CONST.TOKEN_DISPLAY_MODES`. */
export function showsName({ controlled, hover, isOwner, document }: Token): boolean {
  const modes: Record<number, boolean> = {
    10: controlled,
    20: isOwner && hover,
    30: hover,
    40: isOwner,
    50: true,
  };
  return modes[document.displayName] ?? false;
}

export function fitArt({ mesh, w, h, document }: Token): void {
  const { fit = "contain", scaleX = 1, scaleY = 1 } = document.texture;
  const across = w / mesh!.texture.width;
  const down = h / mesh!.texture.height;
  const even = {
    contain: Math.min(across, down),
    cover: Math.max(across, down),
    width: across,
    height: down,
  }[fit];
  mesh!.scale.set((even ?? across) * scaleX, (even ?? down) * scaleY);
}

export function drawTargetArrows({ targetArrows, w, h }: Token): void {
  const size = 14;
  targetArrows.lineStyle(2, 0x000000).beginFill(CONTROLLED);
  for (const [x, outX] of [
    [0, -size],
    [w, size],
  ]) {
    for (const [y, outY] of [
      [0, -size],
      [h, size],
    ]) {
      targetArrows.drawPolygon([x, y, x + outX, y + outY / 4, x + outX / 4, y + outY]);
    }
  }
}
