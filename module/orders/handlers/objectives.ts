import type { Objective } from "../../rules/battle/state.ts";
import { completed, faultOf, type GivenObjective } from "../../rules/objective/objective.ts";
import type { Unit } from "../../rules/unit/unit.ts";

/** A set-up's objectives with every key; nothing if one of them could never be scored. */
export function objectivesOn(
  scene: SceneDoc,
  units: readonly Unit[],
  given: readonly GivenObjective[] = [],
): Objective[] | undefined {
  const regions = scene.regions.map(({ id }) => id!);
  const objectives = given.map((it) => completed(it, units));
  return objectives.some((it) => faultOf(it, units, regions)) ? undefined : objectives;
}
