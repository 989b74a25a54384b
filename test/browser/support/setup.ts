import { afterAll, afterEach, expect } from "vitest";
import { closeTables } from "./table.ts";

afterEach(async () => {
  expect(await closeTables(), "errors in the browser").toEqual([]);
});

// The browser stays for the worker's next file, and ends with the worker.
afterAll(async () => void (await closeTables({ shared: true })));
