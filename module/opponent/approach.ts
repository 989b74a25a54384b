import type { Field } from "../rules/battle/field.ts";
import {
  along,
  bearing,
  distance,
  heading,
  turnBetween,
  type Point,
} from "../rules/geometry/point.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { planManoeuvre } from "../rules/movement/manoeuvres.ts";
import { layoutOf } from "../rules/unit/footprint.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { type Unit } from "../rules/unit/unit.ts";
import { moveTo } from "./assault.ts";
import { type Proposals } from "./player.ts";

/** Toward a place, by the straightest way that is open, and into no melee. */
export function* approach(field: Field, unit: Unit, goal: Point, stopShort: number = 0): Proposals {
  const inches = distance(unit, goal) - stopShort;
  if (inches < 0.5) return;
  const course = bearing(unit, goal);
  const off = turnBetween(unit.facing, course);
  if (isTroop(unit.profile) && Math.abs(off) > 120)
    yield { type: "face", unit: unit.id, turn: "about" };
  for (const swerve of [0, 40, -40, 80, -80]) {
    const order = moveTo(unit, along(unit, heading(course + swerve), inches));
    const { refusal, contact, end } = planManoeuvre(field, order);
    const gained = distance(unit, goal) - distance(end, goal);
    if (
      !refusal &&
      !contact &&
      gained > Math.min(inches, moveLeft(field, unit)) / 5 - Math.abs(swerve) / 40
    )
      yield order;
  }
  // Hemmed in: turn toward the goal, or else narrow the front to get through.
  yield Math.abs(off) > 10 && { type: "wheel", unit: unit.id, degrees: off, upTo: true };
  const { files } = layoutOf(unit);
  yield (
    files > 4 && inches > 4 && { type: "reform", unit: unit.id, frontage: Math.max(4, files - 3) }
  );
}
