import { expect, test } from "vitest";
import { hitsFrom } from "../combat/pools.ts";
import { DEFAULT_RULES } from "./house-rules.ts";
import { mendedTable, rungsOutOfOrder } from "./validity.ts";

test("thresholds climb, and two may be equal", () => {
  expect(rungsOutOfOrder(DEFAULT_RULES)).toEqual([]);
  expect(rungsOutOfOrder({ ...DEFAULT_RULES, oneHitFrom: 6 })).toEqual([]);
  expect(rungsOutOfOrder({ ...DEFAULT_RULES, oneHitFrom: 8, d12From: 13 })).toEqual([
    ["oneHitFrom", "twoHitsFrom"],
    ["d10From", "d12From"],
  ]);
});

test("a mended table gives every roll the hits that it had", () => {
  const rules = { ...DEFAULT_RULES, oneHitFrom: 8, twoHitsFrom: 11, threeHitsFrom: 7 };
  const mended = mendedTable(rules);
  expect(rungsOutOfOrder(mended)).toEqual([]);
  for (let roll = 1; roll <= 12; roll++) expect(hitsFrom(mended, roll)).toBe(hitsFrom(rules, roll));
});
