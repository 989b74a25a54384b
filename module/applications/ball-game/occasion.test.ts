import { expect, test } from "vitest";
import { occasionOf } from "./occasion.ts";

test.each([
  ["contest", "ring gameWon gameStart", 3, "ring"],
  ["contest", "ring gameWon gameStart goal", 1, "goal"],
  ["over", "ring gameWon goal gameWon goal gameWon matchWon", 7, "matchWon"],
  ["over", "goal gameWon goal gameWon ring gameWon matchWon", 7, "ring"],
])("in the phase %s, after %s, the last %i earn the banner %s", (phase, kinds, fresh, banner) => {
  const log = kinds.split(" ").map((kind, at) => ({ kind, serial: at + 1 }));
  expect(occasionOf({ phase, log, eventCount: log.length, freshEvents: fresh }).kind).toBe(banner);
});
