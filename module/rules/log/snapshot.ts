import type { BattleState } from "../battle/state.ts";
import type { Unit } from "../unit/unit.ts";

/** The parts of a state that differ from an earlier one. A whole state is a snapshot too. */
export interface Snapshot extends Partial<Omit<BattleState, "units">> {
  units?: readonly (Partial<Unit> & Pick<Unit, "id">)[];
  /** Every unit's id, when some came or went. Their order decides who gets which dice. */
  unitIds?: string[];
}

export function differing<Whole extends object>(
  before: Partial<Whole>,
  after: Whole,
): Partial<Whole> {
  const entries = Object.entries(after).filter(([key, value]) => {
    const old = before[key as keyof Whole];
    return old !== value && JSON.stringify(old) !== JSON.stringify(value);
  });
  return Object.fromEntries(entries) as Partial<Whole>;
}

/** Nothing if the two are alike; all of `after` if `before` is unknown. */
export function snapshotOf(
  before: BattleState | undefined,
  { units, ...rest }: BattleState,
): Snapshot | undefined {
  const known = new Map(before?.units.map((unit) => [unit.id, unit]));
  const changed = units.flatMap((unit) => {
    const old = known.get(unit.id);
    const fields = old === unit ? {} : differing(old ?? {}, unit);
    return Object.keys(fields).length ? { id: unit.id, ...fields } : [];
  });
  const snapshot = {
    ...differing(before ?? {}, rest),
    ...differing({ unitIds: [...known.keys()] }, { unitIds: units.map(({ id }) => id) }),
    ...(changed.length > 0 && { units: changed }),
  };
  return Object.keys(snapshot).length ? snapshot : undefined;
}

export function withSnapshot(
  state: BattleState,
  { units = [], unitIds, ...rest }: Snapshot,
): BattleState {
  const byId = new Map(state.units.map((unit) => [unit.id, unit]));
  for (const fields of units) byId.set(fields.id, { ...byId.get(fields.id)!, ...fields });
  return { ...state, ...rest, units: (unitIds ?? [...byId.keys()]).map((id) => byId.get(id)!) };
}
