import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    minWorkers: 1,
    // A worker keeps its modules and its browser from file to file, so `vi.mock` cannot be used.
    isolate: false,
    projects: [
      {
        test: {
          name: "unit",
          include: ["{module,practice,tools}/**/*.test.ts", "test/*.test.ts"],
          setupFiles: ["test/support/breathe.ts"],
          testTimeout: 120_000,
          sequence: { groupOrder: 0 },
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          setupFiles: ["test/browser/support/setup.ts"],
          testTimeout: 300_000,
          hookTimeout: 120_000,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
