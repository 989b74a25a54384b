import { expect, test } from "vitest";
import { rect } from "../../rules/geometry/rect.ts";
import { layOutPlates, type Labelled } from "./plate-layout.ts";

function unit(x: number, y: number, facing: number, width = 6, depth = 2): Labelled {
  return { box: rect({ x, y, facing }, { width, depth }), plate: { width: 4, depth: 1 } };
}

test("a label stands behind its unit", () => {
  const [north, south] = layOutPlates([unit(10, 30, 180), unit(10, 5, 0)]);
  expect(north.x).toBe(0);
  expect(north.y).toBeCloseTo(1.62);
  expect(south.y).toBeCloseTo(-1.62);
});

test("a label does not hide the hero who stands behind the unit", () => {
  const [troops, hero] = layOutPlates([unit(10, 30, 180), unit(10, 31.6, 180, 1, 1)]);
  expect(Math.abs(troops.x)).toBeGreaterThan(2.5);
  expect(hero.y).toBeGreaterThan(1);
});
