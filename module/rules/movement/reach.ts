import type { Field } from "../battle/field.ts";
import { along, heading, type Point } from "../geometry/point.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";
import { FORCED_MARCH, moveLeft } from "./allowance.ts";
import { previewManoeuvre } from "./manoeuvres.ts";

const DEGREES_APART = 5;

/** The outline of where one `move` can take the unit's centre; empty if it cannot move. */
export function reachOf(field: Field, unit: Unit, forced: boolean = false): Point[] {
  if (!field.battle.turn) return [];
  const beyond = moveLeft(field, unit) + (forced ? FORCED_MARCH : 0) + 2 * footprint(unit).radius;
  const plans = Array.from({ length: 360 / DEGREES_APART }, (_, index) => {
    const to = along(unit, heading(unit.facing + index * DEGREES_APART), beyond);
    return previewManoeuvre(field, { type: "move", unit: unit.id, to, forced, upTo: true });
  });
  if (plans.every(({ refusal }) => refusal)) return [];
  return plans.map(({ refusal, legs }) => {
    const { x, y } = (!refusal && legs.findLast(({ how }) => how !== "squareUp")?.to) || unit;
    return { x, y };
  });
}
