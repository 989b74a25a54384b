import { expect, test } from "vitest";
import { rivalChances } from "./chance-text.ts";

test.each([
  [0.5, "50%", "50%"],
  [0.0947, "9.47%", "90.53%"],
  [0.5625, "56.2%", "43.8%"],
  [0.99999, ">99.99%", "<0.01%"],
  [0, "0%", "100%"],
])("two teams' chances total 100, from %d", (chance, a, b) => {
  expect(rivalChances(chance)).toEqual({ a, b });
});
