import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";
import type { Point } from "../rules/geometry/point.ts";

export const INK = "#43331f";

/** Gives a number between two bounds. It is seeded, so that everyone sees the same map. */
export type Chance = (from: number, to: number) => number;

export function seededChance(seed: number): Chance {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with alike numbers until the generator has jumped.
  generator.unsafeJump?.();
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

export function pick<Item>(items: readonly Item[], chance: Chance): Item {
  return items[Math.min(items.length - 1, Math.floor(chance(0, items.length)))];
}
