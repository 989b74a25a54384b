import { indoors, isRoofed } from "../building/garrison.ts";
import { isWith } from "../hero/company.ts";
import { isBuilding, isPresent, type Unit } from "../unit/unit.ts";

/** Where a unit starts a battle, if not on its own in the open. */
export interface Posting {
  /** The id of the building that it holds. */
  inside?: string;
  /** The id of the unit that a hero has joined. */
  joins?: string;
}

/** Puts a unit at its post, among the units of a battle to come. Gives false if it cannot be there. */
export function post(units: Map<string, Unit>, id: string, { inside, joins }: Posting): boolean {
  const [unit, place] = [units.get(id), units.get(inside ?? joins ?? "")];
  if (!unit || !place || (inside && joins)) return !inside && !joins;
  if (joins) {
    const host = { ...place, heroes: [...place.heroes, id] };
    return isWith(unit, host) && Boolean(units.set(joins, host));
  }
  const isHeld = [...units.values()].some((other) => other.inside?.building === inside);
  const fits = isRoofed(place) && !isHeld && !isBuilding(unit) && [unit, place].every(isPresent);
  return fits && Boolean(units.set(id, indoors(unit, place)));
}

export function postingOf(unit: Unit, units: readonly Unit[]): Posting {
  const inside = unit.inside && units.find(({ id }) => id === unit.inside!.building)?.id;
  const joins = units.find((host) => isWith(unit, host))?.id;
  return { ...(inside && { inside }), ...(joins && { joins }) };
}
