import { expect, test } from "vitest";
import { inchesBySquare } from "./grid-units.ts";

test.each([
  [1, "in", 1],
  [2, "Inches", 2],
  [3, "", 3],
  [0.5, "″", 0.5],
  [5.08, "cm", 2],
  [10, "yd", 1],
  [20, " yards ", 2],
  [5, "码", 0.5],
  [30, "ft.", 1],
  [60, "英尺", 2],
  [18.288, "m", 2],
  [5, "ft", 1],
  [10, "feet", 1],
  [1.5, "m", 1],
  [1, "yd", 1],
  [6, "mi", 1],
  [5, "paces", 1],
])("a square of %d %j is %d″", (distance, units, inches) => {
  expect(inchesBySquare({ distance, units })).toBeCloseTo(inches, 9);
});
