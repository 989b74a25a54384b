import { afterAll, afterEach, expect } from "vitest";
import { closeBrowser, closeTables } from "./table.ts";

afterEach(async () => {
  expect(await closeTables(), "errors in the browser").toEqual([]);
});

afterAll(closeBrowser);
