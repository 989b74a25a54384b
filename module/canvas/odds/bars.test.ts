import fc from "fast-check";
import { expect, test } from "vitest";
import { percent, percentShares, spreadBars } from "./bars.ts";

test("only the impossible and the certain read as 0% and 100%", () => {
  const shown = [0, 0.001, 0.125, 0.999, 1 - 1e-15].map(percent);
  expect(shown).toEqual(["0%", "<1%", "13%", ">99%", "100%"]);
});

test("the shares of a whole total 100, each within a point of the truth", () => {
  expect(percentShares([17 / 200, 0, 183 / 200]).join(" ")).toMatch(/^(9% 0% 91%|8% 0% 92%)$/);
  expect(percentShares([0.087, 0.125, 0.788])).toEqual(["9%", "12%", "79%"]);
  expect(percentShares([0.001, 0.999])).toEqual(["<1%", ">99%"]);
  const wholeOf = (text: string) => ({ "<1%": 0, ">99%": 100 })[text] ?? Number.parseInt(text);
  const property = fc.property(fc.array(fc.nat(300), { maxLength: 20 }), (rest) => {
    const counts = [1, ...rest];
    const chances = counts.map((count) => count / counts.reduce((sum, it) => sum + it));
    const wholes = percentShares(chances).map(wholeOf);
    expect(wholes.reduce((sum, it) => sum + it)).toBe(100);
    wholes.forEach((whole, index) =>
      expect(Math.abs(whole - 100 * chances[index])).toBeLessThan(1),
    );
  });
  fc.assert(property, { seed: 1 });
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
