import { expect, test } from "vitest";
import { adjustmentFault, printedAdjustment } from "./adjustments.ts";

test.each([
  ["dice", 2, "+2", undefined],
  ["dice", -99, "−99", undefined],
  ["dice", 100, "+100", "outOfRange"],
  ["dice", 0.5, "+0.5", "fraction"],
  ["move", -1.5, "−1.5", undefined],
  ["diceTimes", 0, "×0", undefined],
  ["diceTimes", 0.5, "×0.5", undefined],
  ["diceTimes", 10.5, "×10.5", "outOfRange"],
] as const)("a modifier on %s of %d reads %s, and its fault is %s", (stat, value, text, fault) => {
  const adjustment = { name: "Omen", stat, value, turns: null };
  expect(printedAdjustment(adjustment)).toBe(text);
  expect(adjustmentFault(adjustment)).toBe(fault);
});
