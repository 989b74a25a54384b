import type { Compendium } from "../scenario/forces.ts";
import { openingOf, type Opening } from "../scenario/opening.ts";
import { readScenario } from "../scenario/read-scenario.ts";
import { ScenarioError } from "../scenario/scenario-error.ts";

/** The packs' content, for play without Foundry's compendiums. */
export interface Bundled extends Compendium {
  /** Parsed scenario files, by key. */
  scenarios: Record<string, object>;
}

/** The build puts it into the package's bundles: see `tools/build/library.ts`. */
declare const BUNDLED: Bundled;

export const bundled: Bundled = BUNDLED;

/** `scenario` is a bundled id, or a parsed scenario file. */
export function openScenario(scenario: unknown): Opening {
  const { scenarios } = bundled;
  if (typeof scenario === "string" && !Object.hasOwn(scenarios, scenario)) {
    const values = { value: `"${scenario}"`, choices: Object.keys(scenarios).join(", ") };
    throw new ScenarioError("", "notChoice", values);
  }
  const file = typeof scenario === "string" ? scenarios[scenario] : scenario;
  return openingOf(readScenario(file), bundled);
}
