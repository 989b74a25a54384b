import { GLIDE_MS } from "../../orders/queue/writes.ts";
import { along, minus, turnBetween } from "../../rules/geometry/point.ts";
import type { Placement } from "../../rules/geometry/rect.ts";
import { IMPACT } from "./blows.ts";
import type { Recoil } from "./cues.ts";

/** Milliseconds for which a struck unit stands, while most of the missiles or sparks land. */
const STANDS = IMPACT + 150;

/** When it is most of the way to where it was driven. */
export const RECOILED = STANDS + GLIDE_MS / 2;

export type Pose = Placement & { alpha: number };

/** Shows a unit, as it last looked, in this pose. With none, it shows it as it is. */
export type Pin = (unit: string, pose?: Pose) => void;

/** Keeps a unit where it was struck until the blow lands. One that has left the table then fades. */
export function recoil(pin: Pin, { from, to, isGone }: Recoil): void {
  const start = performance.now() + STANDS;
  const frame = (): void => {
    const share = Math.max(0, (performance.now() - start) / GLIDE_MS);
    if (share >= 1) return pin(from.id);
    pin(from.id, {
      ...along(from, minus(to, from), share),
      facing: from.facing + turnBetween(from.facing, to.facing) * share,
      alpha: isGone ? 1 - share : 1,
    });
    requestAnimationFrame(frame);
  };
  frame();
}
