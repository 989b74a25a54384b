import type { AttackEvent, Refusal } from "../battle/events.ts";
import type { Field } from "../battle/field.ts";
import type { OrderOf } from "../battle/orders.ts";
import {
  firm,
  firstOf,
  notify,
  refusal,
  rounded,
  type Handler,
  type Play,
} from "../battle/play.ts";
import { EPSILON } from "../geometry/point.ts";
import { fears } from "../morale/first-shock.ts";
import { addTrigger } from "../morale/triggers.ts";
import { paceOf } from "../movement/allowance.ts";
import { MOVEMENT_STEPS, movingSide, stepObjections } from "../turn/steps.ts";
import { isHero, isTroop } from "../unit/profile.ts";
import { areEnemies, areFriends, isBuilding, isPresent, lineOf, type Unit } from "../unit/unit.ts";
import { awayFrom, takeHits } from "./casualties.ts";
import { enemiesTouching, gapOf, targetObjections, touching } from "./engagement.ts";
import { longestRange, missileAttack, shootersOf } from "./missile.ts";
import { rollAttack } from "./roll.ts";
import { canSee, marksInArc } from "./sight.ts";

/** Why the unit cannot shoot at anybody, whichever step it is. */
function* shooterObjections(field: Field, unit: Unit): Iterable<Refusal> {
  const { missile, missileAttack: attack } = lineOf(unit);
  if (!attack) return yield firm("unit.roster", "noMissiles", unit);
  if (unit.morale === "routed") yield refusal("morale.rout", "routed", unit);
  if (unit.thisStep.attacked) yield refusal("missile.rate", "shotThisStep", unit);
  if (unit.thisTurn.shots >= (missile === "bow" ? 2 : 1)) {
    yield refusal("missile.rate", "noShotsLeft", unit);
  }
  if (missile === "arquebus") {
    if (unit.thisTurn.moved) yield refusal("firearm.rules", "firearmMoved", unit);
    if (enemiesTouching(field, unit).length) yield refusal("firearm.rules", "inContact", unit);
  }
  const marching = movingSide(field.battle) === unit.side;
  if (marching && unit.thisTurn.spent > paceOf(field, unit) / 2 + EPSILON) {
    yield refusal("missile.rate", "movedTooFarToShoot", unit);
  }
  if (!shootersOf(field, unit).length) yield firm("missile.rate", "inContact", unit);
}

export function* shootingObjections(field: Field, unit: Unit): Iterable<Refusal> {
  yield* stepObjections(field.battle, unit, [...MOVEMENT_STEPS, "missile"]);
  yield* shooterObjections(field, unit);
}

export function* shotObjections(field: Field, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (isBuilding(target)) {
    if (lineOf(unit).missile !== "siege") yield refusal("building.hits", "notSiege", unit, at);
  } else if (!areEnemies(unit, target)) return yield firm(null, "notEnemy", unit, at);

  const [gap, range] = [gapOf(unit, target), longestRange(unit)];
  if (gap > range + EPSILON) {
    const values = { inches: rounded(gap), range };
    yield refusal("missile.range", "outOfRange", unit, { ...at, values });
  }
  const marks = marksInArc(unit, target);
  if (!marks.length) yield refusal("missile.range", "outOfArc", unit, at);
  const beside = touching(field, target);
  if (beside.some((other) => areEnemies(target, other))) {
    yield refusal("missile.sight", "intoMelee", unit, at);
  }
  const escorted = beside.some((other) => areFriends(target, other) && isTroop(other.profile));
  if (isHero(target.profile) && escorted) yield refusal("hero.stats", "heroEscorted", unit, at);
  if (marks.length && !canSee(field, unit, target, marks)) {
    yield refusal("missile.sight", "outOfSight", unit, at);
  }
}

/** firearm.rules: each die that shows 1 is a burst barrel. */
export function burstBarrels(play: Play, id: string, { pools }: AttackEvent): void {
  if (lineOf(play.field.unit(id)).missile !== "arquebus") return;
  const bursts = pools.flatMap(({ rolls }) => rolls).filter(({ roll }) => roll === 1).length;
  const hits = bursts * play.field.rules.burstHits;
  if (!hits) return;
  notify(play, "firearm.rules", "burst", id, { values: { hits } });
  takeHits(play, id, { hits });
}

/** What a volley's unsaved hits do to its target. */
export function landVolley(play: Play, unit: Unit, target: Unit, hits: number): void {
  takeHits(play, target.id, { hits, away: awayFrom(unit, target) });
  if (lineOf(unit).missile === "arquebus" && fears(play.field, target, "gunpowder")) {
    addTrigger(play, target.id, "gunpowder", 0 - hits);
  }
}

function volley(play: Play, unit: Unit, target: Unit): void {
  const { field } = play;
  const event = rollAttack(play, missileAttack(field, unit, target));
  const shotInMovement = unit.thisTurn.shotInMovement || movingSide(field.battle) !== null;
  field.logTurn(unit.id, { shots: unit.thisTurn.shots + 1, shotInMovement });
  field.logStep(unit.id, { attacked: true });
  landVolley(play, unit, target, event.unsaved);
  burstBarrels(play, unit.id, event);
}

/** missile.rate: those with the standing order shoot at an enemy that has just moved. */
export function drawFire(play: Play, moverId: string): void {
  const { field } = play;
  if (movingSide(field.battle) !== field.unit(moverId).side) return;
  for (const unit of field.units()) {
    if (!unit.firesAtWill || !isPresent(unit)) continue;
    // A volley would cost a charger the melee that it has declared for.
    if (unit.thisTurn.charge === "declared" || unit.thisTurn.charge === "forced") continue;
    const mover = field.unit(moverId);
    if (!isPresent(mover)) return;
    if (!areEnemies(unit, mover) || firstOf(shooterObjections(field, unit))) continue;
    if (enemiesTouching(field, unit).length || firstOf(shotObjections(field, unit, mover))) {
      continue;
    }
    notify(play, "missile.rate", "firesAtWill", unit.id, { other: moverId });
    volley(play, unit, mover);
  }
}

export const shoot: Handler<OrderOf<"shoot">> = {
  *objections(field, order) {
    yield* shootingObjections(field, field.unit(order.unit));
    yield* targetObjections(field, order, shotObjections);
  },
  carryOut: (play, { unit, target }) =>
    volley(play, play.field.unit(unit), play.field.unit(target)),
};

export const fireAtWill: Handler<OrderOf<"fireAtWill">> = {
  *objections(field, order) {
    const unit = field.unit(order.unit);
    if (!lineOf(unit).missileAttack) yield firm("unit.roster", "noMissiles", unit);
  },
  carryOut(play, { unit, on }) {
    play.field.update(unit, { firesAtWill: on });
    notify(play, "missile.rate", on ? "standingFire" : "holdsFire", unit);
  },
};
