import { expect, test } from "vitest";
import { placeClearOf, type Place } from "./result-place.ts";

const at = (x: number, y: number): Place => ({ x, y, width: 6, depth: 2 });

test("a result stands on its unit, or else just clear of the others, on its own side of them", () => {
  expect(placeClearOf(at(10, 10), [at(16, 10), at(10, 12)])).toEqual(at(10, 10));
  expect(placeClearOf(at(10, 11), [at(12, 10)]).y).toBeCloseTo(12.1);
  expect(placeClearOf(at(10, 9), [at(12, 10)]).y).toBeCloseTo(7.9);
  expect(placeClearOf(at(10, 10.5), [at(12, 10), at(8, 13)]).y).toBeCloseTo(7.9);
});
