import type { Trial } from "./trial.ts";

/** One thing that we assume of Foundry. Its words are for a bug report, and so in English. */
export interface Check {
  /** Stable: `docs/foundry-api.md` and users' reports name it. */
  id: string;
  /** The check that must have passed first. */
  needs: string | null;
  run(trial: Trial): void | Promise<void>;
}

export function check(id: string, needs: string | null, run: Check["run"]): Check {
  return { id, needs, run };
}

export interface CheckResult {
  id: string;
  outcome: "passed" | "failed" | "skipped";
  detail?: string;
}

/** Thrown by a check that this table cannot make. */
export class Skip extends Error {}

const PATIENCE_MS = 15_000;
const LOOK_EVERY_MS = 50;

export function demand<Value>(value: Value, what: string): NonNullable<Value> {
  if (!value) throw new Error(`expected ${what}`);
  return value;
}

export function same(what: string, found: unknown, expected: unknown): void {
  const [shown, wanted] = [found, expected].map((value) => JSON.stringify(value));
  if (shown !== wanted) throw new Error(`${what} is ${shown}, not ${wanted}`);
}

export function near(what: string, found: number, expected: number, within = 0.01): void {
  if (!(Math.abs(found - expected) <= within)) same(what, found, expected);
}

/** Waits for something that Foundry does in its own time. */
export async function until<Value>(look: () => Value, what: string): Promise<NonNullable<Value>> {
  for (let waited = 0; waited < PATIENCE_MS && !look(); waited += LOOK_EVERY_MS) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
  return demand(look(), what);
}
