import type { Objective } from "../rules/battle/state.ts";
import { completed, faultOf, OBJECTIVE_KEYS } from "../rules/objective/objective.ts";
import type { GivenObjective } from "../rules/objective/objective.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { ScenarioError } from "./scenario-error.ts";
import type { Scenario } from "./schema.ts";

/** A file's objectives, checked against its units and ground. `idOf` turns their keys into ids. */
export function objectivesIn(
  scenario: Scenario,
  units: readonly Unit[],
  idOf: (key: string) => string,
): Objective[] {
  return scenario.objectives.map((given, at) => {
    const known = ["kind", "side", "score", ...OBJECTIVE_KEYS[given.kind].takes];
    const [stray] = Object.entries(given).find(([key, it]) => it && !known.includes(key)) ?? [];
    if (stray) throw new ScenarioError(`objectives[${at}].${stray}`, "unknownKey");
    const objective = completed(given as GivenObjective, units);
    const fault = faultOf(objective, units, Object.keys(scenario.ground));
    if (fault) {
      const value = String(objective[fault.key]);
      throw new ScenarioError(`objectives[${at}].${fault.key}`, fault.cause, { value });
    }
    const { ground, unit } = objective;
    return { ...objective, ground: ground && idOf(ground), unit: unit && idOf(unit) };
  });
}
