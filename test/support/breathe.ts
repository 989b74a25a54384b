import { setImmediate } from "node:timers/promises";
import { afterAll, afterEach, vi } from "vitest";

// The runner gives up on a worker that does not answer for a minute, which a row of tests with no
// waiting in them can reach on a slow machine.
afterEach(() => setImmediate());

// Files share a worker.
afterAll(() => void vi.unstubAllGlobals());
