import type { Refusal } from "../battle/events.ts";
import type { Field } from "../battle/field.ts";
import { firm, notify, refusal, type Play } from "../battle/play.ts";
import { enemiesTouching, faceTouched } from "../combat/engagement.ts";
import { exchangeBlows } from "../combat/fight.ts";
import { meleeAttacks } from "../combat/melee.ts";
import { isAloft, lineOf, type Unit } from "../unit/unit.ts";
import { moveLeft, shareSpent, withShareSpent } from "./allowance.ts";
import { turnedTo } from "./leg.ts";
import { roomRefusal } from "./room.ts";
import { Route } from "./route.ts";
import { goStraight } from "./straight.ts";

/** move.disengage */
const WITHDRAWAL = 4;

function* disengageObjections(field: Field, unit: Unit): Iterable<Refusal> {
  if (!enemiesTouching(field, unit).length) yield firm("move.disengage", "noContact", unit);
  if (unit.thisTurn.spent) yield refusal("move.disengage", "needsWholeMove", unit);
}

/** Exactly 4" straight back, whatever the ground or the unit's MV. */
export function planWithdrawal(field: Field, unit: Unit): Route {
  const route = new Route(field, unit, false, Math.max(WITHDRAWAL, moveLeft(field, unit)));
  route.refusals.push(...disengageObjections(field, unit));
  goStraight(route, { how: "withdraw", course: unit.facing + 180, inches: WITHDRAWAL, rate: 0 });
  if (route.contact) {
    route.object(refusal("move.disengage", "blocked", unit, { other: route.contact }));
  }
  return route;
}

/** flying.rules: the unit as it sets out in flight. One that is faster on the wing takes off. */
export function readyToFlee(field: Field, unit: Unit): Unit {
  if (isAloft(unit) || !lineOf(unit).fly) return unit;
  const share = shareSpent(field, unit) + 1 / field.rules.climbsPerMove;
  const aloft = withShareSpent(field, { ...unit, altitude: "low" }, share);
  const faster = moveLeft(field, aloft) > moveLeft(field, unit);
  return faster && !roomRefusal(field, aloft) ? aloft : unit;
}

/** A free about face, unless the enemy is behind it already, and then a straight run. */
export function planFlight(field: Field, unit: Unit, inches: number = Infinity): Route {
  const route = new Route(field, readyToFlee(field, unit), true);
  route.refusals.push(...disengageObjections(field, unit));
  const faces = enemiesTouching(field, unit).map((enemy) => faceTouched(unit, enemy));
  const facing = unit.facing + (faces.includes("rear") && !faces.includes("front") ? 0 : 180);
  route.end = turnedTo(route.start, facing);
  // Only a player who names a distance that goes past the home edge means to leave by it.
  const mayLeave = inches < Infinity;
  goStraight(route, { how: "flee", course: facing, inches: Math.max(0, inches), mayLeave });
  return route;
}

/** The enemies' attacks on a unit that leaves the melee, which it does not answer. */
export function takePartingBlows(play: Play, unit: Unit): void {
  const attacks = enemiesTouching(play.field, unit)
    .flatMap((enemy) => meleeAttacks(play.field, enemy))
    .filter(({ target }) => target === unit.id);
  if (attacks.length) notify(play, "move.disengage", "partingBlows", unit.id);
  exchangeBlows(
    play,
    attacks.map((attack) => ({ ...attack, kind: "parting" })),
  );
}
