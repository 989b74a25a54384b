import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

// A browser test spends part of its time waiting, so a worker more than the cores keeps them busy.
const workers = Math.min(availableParallelism() + 1, 8);

/**
 * Vitest reads an import through a getter at each use, which doubles the time of a simulation. The
 * rules have no import circles and no exported variables, so there each import is read once.
 */
const readImportsOnce = {
  name: "read-imports-once",
  enforce: "post",
  transform(code, id) {
    if (!/\/module\/(rules|opponent)\/.*(?<!\.test)\.ts$/.test(id)) return null;
    const once = (_, names, path, at) =>
      `import * as $${at} from ${path}; const {${names.replaceAll(" as ", ": ")}} = $${at};`;
    // No line moves, so the source map still holds.
    return { code: code.replace(/^import \{([^}]*)\} from (".*");/gm, once), map: null };
  },
};

/** Tests are too short to repay deep inlining, and leave no core free to help collect garbage. */
const ENGINE = [
  "--max-inlined-bytecode-size-cumulative=120",
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
  "--single-threaded-gc",
];

/** With no timings yet, vitest starts the largest files first. These are small, but take long. */
const LONG = /\/(starter|forecast|self-test|release|manual|first-load|quick-battle)\.test\.ts$/;

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONG.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    // A worker keeps its modules and its browser from file to file, so `vi.mock` cannot be used.
    isolate: false,
    poolOptions: { forks: { execArgv: ENGINE } },
    // Keep these equal. Vitest 3 retires a spare worker twice over, which fails the run.
    maxWorkers: workers,
    minWorkers: workers,
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        plugins: [readImportsOnce],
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
