import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// A browser test spends part of its time waiting, so a worker more than the cores keeps them busy.
const workers = Math.min(availableParallelism() + 1, 8);

export default defineConfig({
  test: {
    // Keep files isolated: without that, vitest 3 can end a worker that is still running a file.
    maxWorkers: workers,
    minWorkers: workers,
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
