import { along, distance, heading, minus, type Point } from "../../rules/geometry/point.ts";
import type { Shape } from "../../rules/geometry/shape.ts";
import { DOTS } from "./dots.ts";
import { OBSIDIAN } from "./palette.ts";

export interface Ink {
  color: string;
  alpha?: number;
  /** Inches. */
  width?: number;
  /** The length of a dash, in inches. */
  dash?: number;
  /** A dark edge, which keeps the line clear on a pale map. */
  edged?: boolean;
}

function dots(points: readonly Point[]): number[] {
  return points.flatMap(({ x, y }) => [x * DOTS, y * DOTS]);
}

export function setDown(object: PIXI.DisplayObject, { x, y }: Point): void {
  object.position.set(x * DOTS, y * DOTS);
}

export function emptyOut(container: PIXI.Container): void {
  for (const child of container.removeChildren()) child.destroy({ children: true });
}

/** Each frame visits even a hidden child, so what is seldom shown is kept off the stage. */
export function showIn(parent: PIXI.Container, child: PIXI.DisplayObject, isShown: boolean): void {
  if (!isShown) child.removeFromParent();
  else if (!child.parent) parent.addChild(child);
}

export function fill(
  pen: PIXI.Graphics,
  ring: readonly Point[],
  { color, alpha = 1 }: Ink,
  holes: readonly (readonly Point[])[] = [],
): void {
  if (ring.length < 3) return;
  pen.lineStyle(0).beginFill(color, alpha).drawPolygon(dots(ring));
  for (const hole of holes) pen.beginHole().drawPolygon(dots(hole)).endHole();
  pen.endFill();
}

/** The drawn parts of a dashed line. */
export function dashesOf(path: readonly Point[], dash: number): Point[][] {
  const dashes: Point[][] = [[path[0]]];
  let [left, drawing] = [dash, true];
  for (let index = 1; index < path.length; index++) {
    let from = path[index - 1];
    const to = path[index];
    while (distance(from, to) > left) {
      from = along(from, minus(to, from), left / distance(from, to));
      if (drawing) dashes.at(-1)!.push(from);
      else dashes.push([from]);
      drawing = !drawing;
      left = drawing ? dash : dash * 0.6;
    }
    left -= distance(from, to);
    if (drawing) dashes.at(-1)!.push(to);
  }
  return dashes;
}

function setLine(pen: PIXI.Graphics, { color, alpha = 1, width = 0.08 }: Ink): void {
  pen.lineStyle({ color, alpha, width: width * DOTS, join: PIXI.LINE_JOIN.ROUND as never });
}

export function edgeOf(ink: Ink): Ink & { width: number } {
  const [width, alpha] = [(ink.width ?? 0.08) + 0.09, (ink.alpha ?? 1) * 0.55];
  return { color: OBSIDIAN, dash: ink.dash, width, alpha };
}

export function line(pen: PIXI.Graphics, path: readonly Point[], ink: Ink): void {
  if (path.length < 2) return;
  if (ink.edged) line(pen, path, edgeOf(ink));
  setLine(pen, ink);
  for (const [start, ...rest] of ink.dash ? dashesOf(path, ink.dash) : [path]) {
    pen.moveTo(start.x * DOTS, start.y * DOTS);
    for (const { x, y } of rest) pen.lineTo(x * DOTS, y * DOTS);
  }
}

export function outline(pen: PIXI.Graphics, ring: readonly Point[], ink: Ink): void {
  if (ring.length < 3) return;
  if (ink.dash) return line(pen, [...ring, ring[0]], ink);
  if (ink.edged) outline(pen, ring, edgeOf(ink));
  setLine(pen, ink);
  pen.drawPolygon(dots(ring));
}

/** Points on a circle, clockwise from one facing to another. */
export function arc(centre: Point, radius: number, from: number, to: number): Point[] {
  const steps = Math.max(1, Math.ceil(Math.abs(to - from) / (radius < 1 ? 20 : 4)));
  return Array.from({ length: steps + 1 }, (_, step) =>
    along(centre, heading(from + ((to - from) * step) / steps), radius),
  );
}

export function circle(centre: Point, radius: number): Point[] {
  return arc(centre, radius, 0, 360).slice(1);
}

export function ringOf(shape: Shape): Point[] {
  return shape.type === "circle" ? circle(shape, shape.radius) : shape.points;
}

/** A triangle with its base on `foot`. */
export function arrowhead(foot: Point, facing: number, size: number): Point[] {
  const across = heading(facing + 90);
  return [
    along(foot, across, -size),
    along(foot, heading(facing), size),
    along(foot, across, size),
  ];
}

/** A drawing of x, y pairs, set down at a point. */
export function traced(pairs: readonly number[], { x, y }: Point, size = 1): Point[] {
  return Array.from({ length: pairs.length / 2 }, (_, at) => ({
    x: x + pairs[2 * at] * size,
    y: y + pairs[2 * at + 1] * size,
  }));
}
