import type { Field } from "../battle/field.ts";
import { EDGES } from "../battle/state.ts";
import { shadow } from "../geometry/contact.ts";
import { along, dot, EPSILON, heading, minus, type Point } from "../geometry/point.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";

/** Foundry keeps a dragged token's centre on the map, so this near to the edge counts as on it. */
const ON_THE_EDGE = 0.1;

export function homeFacing({ battle, table }: Field, { side }: Unit): number {
  return table.facing + 90 * EDGES.indexOf(battle.sides[side!].home);
}

/** From a point to the unit's home edge; below zero beyond it. */
function inchesToHome(field: Field, unit: Unit, point: Point): number {
  const home = heading(homeFacing(field, unit));
  return shadow(field.table, home) - dot(minus(point, field.table), home);
}

/** From the nearest part of the unit to its home edge. */
export function gapToHome(field: Field, unit: Unit): number {
  const reach = shadow(footprint(unit), heading(homeFacing(field, unit)));
  return Math.max(0, inchesToHome(field, unit, unit) - reach);
}

export function isPastHome(field: Field, unit: Unit, point: Point): boolean {
  return inchesToHome(field, unit, point) <= ON_THE_EDGE + EPSILON;
}

/** A place to send the unit to, so that it marches straight off its home edge. */
export function beyondHome(field: Field, unit: Unit): Point {
  return along(unit, heading(homeFacing(field, unit)), 2 * field.table.radius);
}

/** move.leaving: how far it is to the home edge, on a run that would take the centre over it. */
export function runToLeave(
  field: Field,
  unit: Unit,
  direction: Point,
  inches: number,
): number | undefined {
  if (!unit.side || !isPastHome(field, unit, along(unit, direction, inches))) return undefined;
  const speed = dot(direction, heading(homeFacing(field, unit)));
  return speed > EPSILON ? gapToHome(field, unit) / speed : undefined;
}
