import { modifier, type Attack, type Refusal } from "../battle/events.ts";
import type { Field } from "../battle/field.ts";
import type { OrderOf } from "../battle/orders.ts";
import { firm, notify, refusal, type Handler } from "../battle/play.ts";
import { meleeArmor } from "../combat/armor.ts";
import { enemiesTouching, gapOf, targetObjections } from "../combat/engagement.ts";
import { exchangeBlows } from "../combat/fight.ts";
import { canFight, meleePool } from "../combat/melee.ts";
import { EPSILON } from "../geometry/point.ts";
import { daresPestilence } from "../magic/plague-entry.ts";
import { figuresInside, pestilenceNear } from "../magic/plague.ts";
import { MOVEMENT_STEPS, stepObjections } from "../turn/steps.ts";
import { footprint, layoutOf } from "../unit/footprint.ts";
import { ALTITUDES, type Altitude } from "../unit/status.ts";
import { areEnemies, checksMorale, isAloft, lineOf, standing, type Unit } from "../unit/unit.ts";
import { affordsShare, shareSpent, withShareSpent } from "./allowance.ts";
import { companyRefusal } from "./contact-rules.ts";
import { movementObjections } from "./manoeuvres.ts";
import { settle } from "./relocate.ts";
import { roomRefusal } from "./room.ts";

/** flying.rules: the share of its move that the unit will have used. Coming down is free. */
function shareAfterClimb(field: Field, unit: Unit, altitude: Altitude): number {
  const levels = Math.max(0, ALTITUDES.indexOf(altitude) - ALTITUDES.indexOf(unit.altitude));
  return shareSpent(field, unit) + levels / field.rules.climbsPerMove;
}

function* climbObjections(field: Field, unit: Unit, altitude: Altitude): Iterable<Refusal> {
  if (altitude === unit.altitude) yield firm(null, "noChange", unit);
  if (!lineOf(unit).fly && altitude !== "landed") yield firm("flying.rules", "cannotFly", unit);
  if (unit.inside) yield firm("building.hits", "indoors", unit);
  const moved = { ...unit, altitude };
  if (field.battle.turn) {
    yield* movementObjections(field, unit, "stay");
    if (!affordsShare(field, unit, shareAfterClimb(field, unit, altitude))) {
      yield refusal("flying.rules", "noMoveLeft", unit);
    }
  } else yield* stepObjections(field.battle, unit, ["deployment"]);
  const objection = roomRefusal(field, moved) ?? companyRefusal(field, unit, moved, false);
  if (objection) yield objection;
}

export const climb: Handler<OrderOf<"climb">> = {
  objections: (field, { unit, altitude }) => climbObjections(field, field.unit(unit), altitude),
  carryOut(play, { unit: id, altitude }) {
    const { field } = play;
    const unit = field.unit(id);
    const landing = { ...unit, altitude };
    const infected = figuresInside(landing, pestilenceNear(field, landing, 0)).length > 0;
    if (infected && checksMorale(unit) && !daresPestilence(play, unit)) return;
    const share = field.battle.turn ? shareAfterClimb(field, unit, altitude) : 0;
    const moved = field.put(withShareSpent(field, { ...field.unit(id), altitude }, share));
    notify(play, "flying.rules", altitude, id);
    if (!field.battle.turn) return;
    if (enemiesTouching(field, moved).length) field.logTurn(id, { halted: true });
    settle(play, id, [{ how: "turn", from: moved, to: moved, inches: 0, cost: 0 }]);
  },
};

export function* swoopObjections(field: Field, unit: Unit): Iterable<Refusal> {
  yield* stepObjections(field.battle, unit, MOVEMENT_STEPS);
  if (unit.altitude !== "low") yield firm("flying.rules", "notLow", unit);
  if (!canFight(unit)) yield firm("melee.eligible", "cannotFight", unit);
  if (unit.morale !== "good") yield refusal("morale.shaken", "needsGoodOrder", unit);
  if (unit.thisTurn.passedBy) yield refusal("flying.rules", "alreadyFought", unit);
}

export function* passByObjections(field: Field, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (!areEnemies(unit, target)) yield firm(null, "notEnemy", unit, at);
  if (isAloft(target) || target.inside) yield refusal("flying.rules", "notInTheOpen", unit, at);
  if (gapOf(unit, target) > field.rules.contactGap + EPSILON) {
    yield refusal("flying.rules", "notOverhead", unit, at);
  }
}

/** flying.rules: the fliers' front rank strikes, and those under its width answer. */
export function passByAttacks(field: Field, unit: Unit, target: Unit): Attack[] {
  const under = Math.ceil(footprint(unit).width / target.profile.base.width - EPSILON);
  const times = [modifier("flying.rules", "passBy", field.rules.passByDice)];
  const strike = (from: Unit, at: Unit, count: number): Attack => ({
    kind: "passBy",
    unit: from.id,
    target: at.id,
    pools: [meleePool(field, from, count, { times })],
    armor: meleeArmor(field, from, at),
    figures: Array.from({ length: count }, (_, index) => index),
  });
  const answer = canFight(target) ? [strike(target, unit, Math.min(standing(target), under))] : [];
  return [strike(unit, target, layoutOf(unit).files), ...answer];
}

export const passBy: Handler<OrderOf<"passBy">> = {
  *objections(field, order) {
    yield* swoopObjections(field, field.unit(order.unit));
    yield* targetObjections(field, order, passByObjections);
  },
  carryOut(play, { unit, target }) {
    const { field } = play;
    exchangeBlows(play, passByAttacks(field, field.unit(unit), field.unit(target)));
    field.logTurn(unit, { passedBy: true });
  },
};
