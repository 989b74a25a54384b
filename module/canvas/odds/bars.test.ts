import { expect, test } from "vitest";
import { percent, spreadBars } from "./bars.ts";

test("only the impossible and the certain read as 0% and 100%", () => {
  const shown = [0, 0.001, 0.125, 0.999, 1 - 1e-15].map(percent);
  expect(shown).toEqual(["0%", "<1%", "13%", ">99%", "100%"]);
});

test("far tails are folded into the end bars, and impossible counts are left out", () => {
  const shown = (spread: number[]) => spreadBars(spread, 8).map((it) => `${it.value} ${it.chance}`);
  expect(shown([0.004, 0.246, 0.5, 0.246, 0.003, 0.001])).toEqual(["≤1 25%", "2 50%", "3+ 25%"]);
  expect(shown([0, 0.25, 0.75, 0])).toEqual(["1 25%", "2 75%"]);
  expect(shown([1])).toEqual(["0 100%"]);
});

test("a wide spread keeps every bar, and labels as many as there is room for", () => {
  const bars = spreadBars([0.1, 0.1, 0.1, 0.4, 0.2, 0.1], 3);
  expect(bars.map(({ height }) => height)).toEqual([25, 25, 25, 100, 50, 25]);
  expect(bars.filter((it) => it.showsValue).map(({ value }) => value)).toEqual(["1", "3", "5"]);
});
