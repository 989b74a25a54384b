import { expect, test } from "vitest";
import { polygonTreeOf, type Shape } from "./region-shapes.ts";

function square(x: number, y: number, side: number, hole = false): Shape {
  return { type: "rectangle", x, y, width: side, height: side, rotation: 0, hole };
}

test("overlapping shapes become one outline", () => {
  const outlines = [...polygonTreeOf([square(0, 0, 10), square(5, 0, 10)])];
  expect(outlines.map(({ points }) => points)).toEqual([[0, 0, 15, 0, 15, 10, 0, 10]]);
});

test("a hole cuts only the shapes before it", () => {
  const tree = polygonTreeOf([square(0, 0, 30), square(5, 5, 20, true), square(10, 10, 10)]);
  expect([2, 7, 15, 35].map((x) => tree.testPoint({ x, y: 15 }))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test("a shape with no area, as one is while it is being drawn, gives no outline", () => {
  const dot: Shape = { type: "polygon", points: [3, 3], hole: false };
  expect([...polygonTreeOf([square(0, 0, 0), dot])]).toEqual([]);
});
