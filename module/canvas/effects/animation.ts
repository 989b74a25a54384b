import { along, minus, type Point } from "../../rules/geometry/point.ts";
import { DOTS } from "../drawing/dots.ts";
import { setDown } from "../drawing/pen.ts";
import { stamp, type Stamp } from "../drawing/stamps.ts";

/** However large the battle, no more than this many things move at once. */
const MOST_MOVING = 500;

/** In milliseconds. */
interface Timing {
  delay?: number;
  lasts: number;
}

interface Animation {
  layer: PIXI.Container;
  start: number;
  lasts: number;
  make(): PIXI.Container;
  pose(object: PIXI.Container, share: number): void;
  object?: PIXI.Container;
}

let running: Animation[] = [];

/** Gives false when it is over. */
function advance(animation: Animation, now: number): boolean {
  const { layer, start, lasts, object } = animation;
  if (layer.destroyed || object?.destroyed) return false;
  const share = (now - start) / lasts;
  if (share >= 1) object?.destroy({ children: true });
  else if (share >= 0)
    animation.pose((animation.object ??= layer.addChild(animation.make())), share);
  return share < 1;
}

function frame(): void {
  const now = performance.now();
  running = running.filter((animation) => advance(animation, now));
  if (running.length) requestAnimationFrame(frame);
}

/** Makes an object when its time comes, poses it for each frame, and then destroys it. */
export function animate(
  layer: PIXI.Container,
  { delay = 0, lasts }: Timing,
  make: Animation["make"],
  pose: Animation["pose"],
): void {
  if (running.length >= MOST_MOVING) return;
  if (!running.length) requestAnimationFrame(frame);
  running.push({ layer, start: performance.now() + delay, lasts, make, pose });
}

/** A stamp that travels and fades. Lengths are inches. */
export interface Particle extends Timing {
  shape: Stamp;
  color: string;
  from: Point;
  to?: Point;
  /** At its start and at its end. */
  size: [number, number];
  /** Its length over its width. */
  stretch?: number;
  angle?: number;
  /** A missile keeps its pace and its colour, and seems to rise this far in mid-flight. */
  lob?: number;
}

export function emit(layer: PIXI.Container, particle: Particle): void {
  const { shape, color, from, to = from, size, stretch = 1, angle = 0, lob } = particle;
  const make = (): PIXI.Sprite =>
    Object.assign(stamp(shape, from, { width: 1, depth: 1 }, { color }), { angle });
  animate(layer, particle, make, (sprite, share) => {
    const way = lob === undefined ? 1 - (1 - share) ** 3 : share;
    const height = (lob ?? 0) * 4 * share * (1 - share);
    const { x, y } = along(from, minus(to, from), way);
    setDown(sprite, { x, y: y - height });
    const width = (size[0] + (size[1] - size[0]) * way) * (1 + height / 6) * DOTS;
    [sprite.width, sprite.height] = [width, width * stretch];
    sprite.alpha = lob === undefined ? 1 - share ** 2 : 1;
  });
}

/** A point up to so many inches from another. */
export function near({ x, y }: Point, inches: number): Point {
  const [angle, out] = [Math.random() * 2 * Math.PI, Math.sqrt(Math.random()) * inches];
  return { x: x + Math.cos(angle) * out, y: y + Math.sin(angle) * out };
}
