import { notify, type Play } from "../battle/play.ts";
import { drawFire } from "../combat/shooting.ts";
import { flushAmbushes } from "../magic/discovery.ts";
import { figuresInside, pestilenceNear } from "../magic/plague.ts";
import { passesGate } from "../morale/check.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { inflated } from "../geometry/contact.ts";
import { outline, outlineTouches, ringOf } from "../geometry/outline.ts";
import { footprint } from "../unit/footprint.ts";
import { checksMorale, isPresent, type Unit } from "../unit/unit.ts";
import { partOf, stridesOf, type Leg } from "./leg.ts";
import { arrived, relocate } from "./relocate.ts";
import { roomRefusal } from "./room.ts";
import type { MovePlan } from "./route.ts";

/** pestilence.entry: the legs up to the edge of a pestilence, if the unit would go into one. */
function legsToPestilence({ field }: Play, unit: Unit, legs: readonly Leg[]): Leg[] | undefined {
  const reach = legs.reduce((sum, leg) => sum + leg.inches, footprint(unit).radius);
  const squares = checksMorale(unit) ? pestilenceNear(field, unit, reach) : [];
  if (!squares.length || figuresInside(unit, squares).length) return undefined;
  const ways = legs.flatMap((leg, index) =>
    stridesOf(leg).map((stride) => [...legs.slice(0, index), stride]),
  );
  const entry = ways.findIndex((way) => figuresInside(way.at(-1)!.to, squares).length);
  if (entry < 0) return undefined;

  const grounds = squares.map((square) => outline([ringOf(square, field.table.facing)]));
  const isOutside = ({ to }: Leg): boolean =>
    !grounds.some((ground) => outlineTouches(ground, inflated(footprint(to), -0.01))) &&
    !roomRefusal(field, to);
  return ways.slice(0, entry).findLast((way) => isOutside(way.at(-1)!)) ?? [];
}

export function daresPestilence(play: Play, unit: Unit): boolean {
  const { tried, passed } = unit.thisStep;
  const dares = tried.includes("pestilence")
    ? passed.includes("pestilence")
    : passesGate(play, unit.id, "pestilence", moraleRating(play.field, unit, []));
  if (!dares) notify(play, "pestilence.entry", "haltsAtPestilence", unit.id);
  return dares;
}

/** missile.rate: standing fire comes just before contact, while the mover can still be shot at. */
function closeUnderFire(play: Play, id: string, legs: readonly Leg[]): void {
  const { field } = play;
  const approach = legs.findLast((leg) => leg.how !== "squareUp");
  const before = field.unit(id);
  const watched = field.units().some((unit) => unit.firesAtWill && unit.side !== before.side);
  if (approach && watched) {
    const standOff = 3 * field.rules.contactGap;
    const { to } = partOf(approach, Math.max(0, 1 - standOff / (approach.inches || standOff)));
    field.put(arrived(before, to));
    drawFire(play, id);
    if (!isPresent(field.unit(id))) return;
    field.put(arrived(field.unit(id), legs[0].from));
  }
  relocate(play, id, legs);
}

/**
 * Carries out a move that a unit makes of its own will, and gives the enemy that it reaches.
 * `replan` plans it again, as far as it can go, once an ambush has come to light in its way.
 */
export function travel(
  play: Play,
  id: string,
  plan: MovePlan,
  replan: () => MovePlan,
): string | null {
  const { field } = play;
  while (flushAmbushes(play, plan.legs)) {
    plan = replan();
    if (plan.refusal) return null;
  }
  if (plan.keepsAway) field.logTurn(id, { keepsAway: true });

  let { legs, contact } = plan;
  const toEdge = legsToPestilence(play, field.unit(id), legs);
  if (toEdge && !daresPestilence(play, field.unit(id))) {
    [legs, contact] = [toEdge, null];
  }
  if (contact) {
    closeUnderFire(play, id, legs);
    field.logTurn(id, { halted: true });
    if (isPresent(field.unit(id))) {
      notify(play, "move.allowance", "contact", id, { other: contact });
    }
  } else {
    relocate(play, id, legs);
    if (legs.some(({ inches }) => inches)) drawFire(play, id);
  }
  return contact;
}
