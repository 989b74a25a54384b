import { afterAll, afterEach, expect } from "vitest";
import { closeBrowser, closeTables } from "./table.ts";

export { USERS } from "../../../practice/server/world-store.ts";
export { scriptDice, seedDice } from "./dice.ts";
export { accessibilityFaults, screenshot } from "./looks.ts";
export { clickAt, dragBetween, hoverAt, type Point, tokenCentre } from "./scene.ts";
export { openTable, type PracticeTable } from "./table.ts";

afterEach(async () => {
  expect(await closeTables(), "errors in the browser").toEqual([]);
});

afterAll(closeBrowser);
