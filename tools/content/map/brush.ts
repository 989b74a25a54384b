import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";
import type { Point } from "../../../module/rules/geometry/point.ts";
import { distanceToShape, ringContains } from "../../../module/rules/geometry/shape.ts";

export const INK = "#43331f";

/** Gives a number between two bounds. It is seeded, so that every build paints the same map. */
export type Chance = (from: number, to: number) => number;

export function seededChance(seed: number): Chance {
  const generator = xoroshiro128plus(seed);
  return (from, to) => from + ((to - from) * unsafeUniformIntDistribution(0, 1e6, generator)) / 1e6;
}

export function short(value: number): number {
  return Math.round(value * 100) / 100;
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${short(x)} ${short(y)}`).join("L")}`;
}

export function stamp(glyph: string, { x, y }: Point, scale: number, turn: number = 0): string {
  const place = `translate(${short(x)} ${short(y)}) rotate(${short(turn)}) scale(${short(scale)})`;
  return `<use href="#${glyph}" transform="${place}"/>`;
}

/** Whether a point is inside a ring, and at least `margin` from its outline. */
function wellInside(ring: readonly Point[], point: Point, margin: number): boolean {
  const edge = (index: number): number => {
    const points = [ring[index], ring[(index + 1) % ring.length]];
    return distanceToShape({ type: "polygon", points }, point);
  };
  return ringContains(ring, point) && ring.every((_, index) => edge(index) >= margin);
}

/** Points about `gap` apart all over a ring's inside, from north to south. */
export function scatter(
  ring: readonly Point[],
  gap: number,
  margin: number,
  chance: Chance,
): Point[] {
  const [xs, ys] = [ring.map(({ x }) => x), ring.map(({ y }) => y)];
  const jitter = (): number => chance(-gap, gap) * 0.28;
  const points: Point[] = [];
  for (let row = 0, y = Math.min(...ys); y < Math.max(...ys); row++, y += gap * 0.87) {
    for (let x = Math.min(...xs) + ((row % 2) * gap) / 2; x < Math.max(...xs); x += gap) {
      points.push({ x: x + jitter(), y: y + jitter() });
    }
  }
  return points.filter((point) => wellInside(ring, point, margin));
}
