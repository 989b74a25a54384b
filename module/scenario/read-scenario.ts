import * as v from "valibot";
import { errorOf, ScenarioError } from "./scenario-error.ts";
import { isMapping, SCENARIO_FORMAT, scenarioSchema, type Scenario } from "./schema.ts";

/** Checks a parsed scenario file, and throws a ScenarioError at its first fault. */
export function readScenario(file: unknown): Scenario {
  if (!isMapping(file)) throw new ScenarioError("", "notScenario");
  // A newer file may hold any keys, so its format is the cause to name.
  if ("format" in file && Number(file.format) > SCENARIO_FORMAT) {
    const values = { value: Number(file.format), limit: SCENARIO_FORMAT };
    throw new ScenarioError("format", "newer", values);
  }
  const result = v.safeParse(scenarioSchema, file, { abortEarly: true });
  if (!result.success) throw errorOf(result.issues[0]);
  return result.output;
}
