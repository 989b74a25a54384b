import type { Board } from "../rules/battle/board.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { along, bearing, distance, heading } from "../rules/geometry/point.ts";
import { canTakeAnimalForm } from "../rules/knight/forms.ts";
import { passByAttacks } from "../rules/movement/flying.ts";
import { inNearestRoom } from "../rules/movement/room.ts";
import { changed } from "../rules/unit/changed.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isBuilding, lineOf, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { moveTo } from "./assault.ts";
import { attackValue } from "./evaluation.ts";
import type { Proposals } from "./player.ts";
import { courseTo, type Destination } from "./routes.ts";
import type { Tactics } from "./tactics.ts";

/** Turns that go on changing form, climbing, landing and changing back. */
const TURNS_LOST = 1.3;

function winged(unit: Unit): Unit | undefined {
  if (lineOf(unit).fly) return unit;
  const canFly = canTakeAnimalForm(unit.profile) && unit.profile.animal!.fly;
  return canFly ? changed(unit, { form: "animal" }) : undefined;
}

function swoopPays(board: Board, unit: Unit, enemy?: Unit): boolean {
  if (!enemy || isBuilding(enemy) || enemy.inside) return false;
  const [strike, answer] = passByAttacks(board, { ...unit, altitude: "low" }, enemy);
  return attackValue(board, strike) > (answer ? attackValue(board, answer) : 0);
}

/** A flier takes to the air where that gets it there sooner, or where no way leads there on foot. */
export function* takeOff(
  board: Board,
  unit: Unit,
  to: Destination,
  { changesForm }: Tactics,
): Proposals {
  const bird = winged(unit);
  if (!bird || unit.thisTurn.moved || (bird !== unit && !changesForm)) return;
  const walker: Unit = canTakeAnimalForm(unit.profile) ? { ...unit, form: "human" } : unit;
  const course = courseTo(board, walker, to, false);
  const inches = course && !course.breaches.length ? course.inches - to.within : Infinity;
  const lost = walker.form === bird.form ? 1 / board.rules.climbsPerMove : TURNS_LOST;
  const isQuicker = lost + distance(unit, to) / lineOf(bird).fly < inches / lineOf(walker).move;
  if (!isQuicker && !(walker.form === bird.form && swoopPays(board, bird, to.occupant))) return;
  yield (
    bird !== unit && [
      { type: "changeForm", unit: unit.id },
      { type: "climb", unit: unit.id, altitude: "low" },
    ]
  );
  yield { type: "climb", unit: unit.id, altitude: "low" };
}

/** Aloft, it swoops on an enemy where that pays, and otherwise comes down where it is wanted. */
export function* soar(board: Board, unit: Unit, to: Destination, tactics: Tactics): Proposals {
  const { id } = unit;
  const enemy = to.occupant;
  yield unit.altitude === "high" && { type: "climb", unit: id, altitude: "low" };
  if (enemy && swoopPays(board, unit, enemy)) {
    yield { type: "passBy", unit: id, target: enemy.id };
    return yield !unit.thisTurn.passedBy && gapOf(unit, enemy) > 0 && moveTo(unit, enemy);
  }
  const short = enemy ? footprint(enemy).radius + footprint(unit).radius + 0.5 : 0;
  const mark = along(to, heading(bearing(to, unit)), short);
  const field = inNearestRoom(board, { ...unit, ...mark, altitude: "landed" }, 6) ?? mark;
  yield distance(unit, field) < 2 && { type: "climb", unit: id, altitude: "landed" };
  yield distance(unit, field) > 0.1 && moveTo(unit, field);
  yield* approach(board, unit, { x: field.x, y: field.y, within: 0 }, tactics);
  yield distance(unit, field) < 5 && { type: "climb", unit: id, altitude: "landed" };
}
