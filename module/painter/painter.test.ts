import fc from "fast-check";
import { expect, test } from "vitest";
import { TERRAINS } from "../rules/battle/state.ts";
import { along, heading } from "../rules/geometry/point.ts";
import { inPaintingOrder, paintPiece } from "./paint-piece.ts";
import { pieceOf } from "./pieces.ts";
import { insideOf } from "./scatter.ts";
import { STROKES, strokeOutline } from "./strokes.ts";

const MIDDLE = { x: 20, y: 20 };
const circle = (radius, corners = 60) =>
  Array.from({ length: corners }, (_, at) => along(MIDDLE, heading((360 * at) / corners), radius));
const square = strokeOutline("box", [MIDDLE, { x: 28, y: 28 }], 0);
const stampsIn = (paint) =>
  [...paint.matchAll(/translate\((\S+) (\S+)\)/g)].map(([, x, y]) => Math.hypot(x - 20, y - 20));

test("trees keep to a wood of thousands of corners, and out of its clearing", () => {
  const wood = pieceOf({ terrain: "denseForest", rings: [circle(10, 5000), circle(4)] });
  const reaches = stampsIn(paintPiece(wood));
  expect(reaches.length).toBeGreaterThan(300);
  expect(Math.min(...reaches)).toBeGreaterThan(4.3);
  expect(Math.max(...reaches)).toBeLessThan(9.7);
  expect(paintPiece(wood)).toBe(paintPiece(wood));
});

test("a wood as large as the largest table has a few thousand trees", () => {
  const paint = paintPiece(pieceOf({ terrain: "denseForest", rings: [circle(500)] }));
  expect(stampsIn(paint).length).toBeLessThan(6000);
});

test("whatever a drag draws can be painted as any terrain", () => {
  const inches = fc.integer({ min: 0, max: 40 }).map((tenths) => tenths / 10);
  const path = fc.array(fc.record({ x: inches, y: inches }), { minLength: 1, maxLength: 8 });
  const [stroke, terrain] = [fc.constantFrom(...STROKES), fc.constantFrom(...TERRAINS)];
  const property = fc.property(path, stroke, terrain, (path, stroke, terrain) => {
    const pieces = [pieceOf({ terrain, rings: [strokeOutline(stroke, path, 1)] })];
    expect(
      inPaintingOrder(pieces)
        .map((piece) => paintPiece(piece))
        .join(),
    ).not.toMatch(/NaN|undefined/);
  });
  fc.assert(property, { seed: 16, numRuns: 200 });
});

test("a line is as wide as asked, and a click draws nothing", () => {
  const isInside = insideOf([strokeOutline("line", [MIDDLE, { x: 30, y: 20 }], 2)]);
  expect([20.9, 21.1, 19.1, 18.9].map((y) => isInside({ x: 25, y }))).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect(STROKES.flatMap((stroke) => strokeOutline(stroke, [MIDDLE], 2))).toEqual([]);
});

test("bridges lie over water and higher steps over lower; a square hill is a terrace", () => {
  const ground = [
    { terrain: "bridge", rings: [square] },
    { terrain: "hill", own: { height: 2 }, rings: [square] },
    { terrain: "hill", rings: [circle(9)] },
    { terrain: "deepWater", rings: [square] },
  ];
  const looks = inPaintingOrder(ground.map(pieceOf)).map(({ look }) => look);
  expect(looks).toEqual(["deepWater", "hill", "terrace", "bridge"]);
});

test("a GM's colour tints a piece, and any other text is left out", () => {
  const paint = (color) =>
    paintPiece(pieceOf({ terrain: "rough", own: { color }, rings: [square] }));
  expect(paint("#ff3300")).toContain('fill="#ff3300"');
  expect(paint('"/><image href="x')).toBe(paint(undefined));
});
