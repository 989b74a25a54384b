import { OBJECTIVE_FIELDS, type Battle, type Edge, type Objective } from "../battle/state.ts";
import { blanksOf } from "../fields/field.ts";
import { otherSide, SIDE_IDS, type SideId } from "../unit/record.ts";
import { isBuilding, type Unit } from "../unit/unit.ts";

export type ObjectiveKind = Objective["kind"];

/** An objective as a file, a macro or the set-up window gives it. */
export type GivenObjective = Pick<Objective, "kind"> & Partial<Objective>;

export const MOST_OBJECTIVES = 50;

type Key = keyof Objective;

/** The keys that each kind reads besides `side` and `score`, and those that it cannot do without. */
export const OBJECTIVE_KEYS: Record<ObjectiveKind, { takes: Key[]; needs: Key[] }> = {
  hold: { takes: ["ground", "wins"], needs: ["ground"] },
  leave: { takes: ["edge", "unit", "share", "wins"], needs: ["side", "edge"] },
  keep: { takes: ["unit"], needs: ["unit", "side"] },
  kill: { takes: ["unit", "wins"], needs: ["unit", "side"] },
  break: { takes: ["share", "wins"], needs: [] },
  captives: { takes: [], needs: [] },
};

export const BLANK_OBJECTIVE: Objective = blanksOf(OBJECTIVE_FIELDS);

/** Without the keys that are blank, or that its kind does not read. */
export function briefOf(objective: GivenObjective): GivenObjective {
  const { kind } = objective;
  const keys: Key[] = ["side", "score", ...OBJECTIVE_KEYS[kind].takes];
  const given = keys.filter(
    (key) => (objective[key] ?? BLANK_OBJECTIVE[key]) !== BLANK_OBJECTIVE[key],
  );
  return { kind, ...Object.fromEntries(given.map((key) => [key, objective[key]])) };
}

/** With every key. One that names a unit and no side falls to that unit's friends, or its foes. */
export function completed(given: GivenObjective, units: readonly Unit[]): Objective {
  const objective = { ...BLANK_OBJECTIVE, ...briefOf(given) };
  const owner = units.find(({ id }) => id === objective.unit)?.side;
  if (owner) objective.side ??= objective.kind === "kill" ? otherSide(owner) : owner;
  return objective;
}

interface ObjectiveFault {
  key: Key;
  cause: "missing" | "noSuchGround" | "noSuchUnit" | "cannotLeave";
}

/** Why an objective could never be scored on this table. */
export function faultOf(
  objective: Objective,
  units: readonly Unit[],
  groundIds: readonly string[],
): ObjectiveFault | undefined {
  const { kind, ground, side } = objective;
  const unit = units.find(({ id }) => id === objective.unit);
  if (objective.unit && !unit) return { key: "unit", cause: "noSuchUnit" };
  if (ground && !groundIds.includes(ground)) return { key: "ground", cause: "noSuchGround" };
  const key = OBJECTIVE_KEYS[kind].needs.find((each) => !objective[each]);
  if (key) return { key, cause: "missing" };
  const isStuck = kind === "leave" && unit && (unit.side !== side || isBuilding(unit));
  return isStuck ? { key: "unit", cause: "cannotLeave" } : undefined;
}

type Terms = Pick<Battle, "groundToHold" | "objectives">;

/** All that scores. A piece of ground to hold is an objective worth 1 to either side. */
export function objectivesOf({ groundToHold, objectives }: Terms): readonly Objective[] {
  if (!groundToHold.length) return objectives;
  return [...groundToHold.map((ground) => ({ ...BLANK_OBJECTIVE, ground })), ...objectives];
}

/** Its sentences: the keys under `Objective.Goal` and `Objective.Worth`. */
export function goalOf({ kind, unit, wins }: Objective): {
  goal: ObjectiveKind | "leaveUnit";
  worth: "wins" | "each" | "once";
} {
  const worth = wins ? "wins" : kind === "captives" ? "each" : "once";
  return { goal: kind === "leave" && unit ? "leaveUnit" : kind, worth };
}

export function sidesOf({ side }: Objective): readonly SideId[] {
  return side ? [side] : SIDE_IDS;
}

/** The ids of the ground that scores. */
export function groundAtStake(battle: Terms): string[] {
  return objectivesOf(battle).flatMap(({ ground }) => ground || []);
}

/** The edges by which a unit's objectives ask it to leave. */
export function exitsOf({ objectives }: Terms, { id, side }: Unit): Edge[] {
  return objectives.flatMap((it) =>
    it.edge && it.side === side && (!it.unit || it.unit === id) ? it.edge : [],
  );
}
