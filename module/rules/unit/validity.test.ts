import { expect, test } from "vitest";
import { convertTroops } from "../army/converted-profile.ts";
import { statusFaults } from "./validity.ts";

test("a unit loses at most its figures, stands at most that wide, and has fewer wounds than Hits", () => {
  const strength = { figures: 10, hits: 2 };
  expect(statusFaults(strength, { lost: 10, wounds: 1, frontage: 10 })).toEqual([]);
  expect(statusFaults(strength, { lost: 11, wounds: 2, frontage: 11 })).toMatchObject([
    { cause: "lost" },
    { cause: "wounds" },
    { cause: "frontage" },
  ]);
});

test("the converter makes no profile that a sheet would refuse", () => {
  const statistics = { armorClass: 8, hitDice: 1, thac0: 20, damage: "1d6", movement: 12 };
  const range = { short: 15, medium: 10, long: 5 };
  expect(() => convertTroops({ statistics: { ...statistics, range } })).toThrow(/range/);
  expect(() => convertTroops({ statistics, figures: 0 })).toThrow(/figures/);
});
