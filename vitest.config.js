import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // A browser test spends part of its time waiting, so a worker more than the cores keeps them busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    minWorkers: 1,
    // A worker keeps its modules and its browser from file to file, so `vi.mock` cannot be used.
    // Run one project at a time: going from one to the next, vitest ends workers that are still busy.
    isolate: false,
    projects: [
      {
        test: {
          name: "unit",
          include: ["{module,practice,tools}/**/*.test.ts", "test/*.test.ts"],
          setupFiles: ["test/support/breathe.ts"],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          setupFiles: ["test/browser/support/setup.ts"],
          testTimeout: 300_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
