import type { Refusal } from "../battle/events.ts";
import type { Field } from "../battle/field.ts";
import type { OrderOf } from "../battle/orders.ts";
import { firm, refusal, type Handler } from "../battle/play.ts";
import { enemiesTouching, targetObjections, touching } from "../combat/engagement.ts";
import { exchangeBlows } from "../combat/fight.ts";
import { canFight, meleeAttacks } from "../combat/melee.ts";
import { stepObjections } from "../turn/steps.ts";
import { isBuilding, type Unit } from "../unit/unit.ts";
import { canBurn, setAlight } from "./fire.ts";

/** Why the unit cannot spend its melee on a building. */
export function* assaultObjections(field: Field, unit: Unit): Iterable<Refusal> {
  yield* stepObjections(field.battle, unit, ["melee"]);
  if (!canFight(unit)) yield firm("melee.eligible", "cannotFight", unit);
  if (unit.thisStep.attacked) yield refusal("melee.eligible", "alreadyFought", unit);
  if (enemiesTouching(field, unit).some((enemy) => !enemy.inside)) {
    yield refusal("melee.eligible", "inContact", unit);
  }
}

export function* batterObjections(field: Field, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (!isBuilding(target)) return yield firm("building.hits", "notBuilding", unit, at);
  if (unit.inside?.building === target.id) yield firm("building.hits", "indoors", unit);
  if (!touching(field, unit).includes(target)) yield firm("building.hits", "notTouching", unit, at);
}

export function* igniteObjections(field: Field, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (isBuilding(target) && !canBurn(target)) yield firm("building.fire", "cannotBurn", unit, at);
  if (target.burning) yield firm("building.fire", "alreadyBurning", unit, at);
  yield* batterObjections(field, unit, target);
}

export const batter: Handler<OrderOf<"batter">> = {
  *objections(field, order) {
    yield* assaultObjections(field, field.unit(order.unit));
    yield* targetObjections(field, order, batterObjections);
  },
  carryOut(play, { unit, target }) {
    const { field } = play;
    exchangeBlows(play, meleeAttacks(field, field.unit(unit), [field.unit(target)]));
    field.logStep(unit, { attacked: true });
  },
};

export const ignite: Handler<OrderOf<"ignite">> = {
  *objections(field, order) {
    yield* assaultObjections(field, field.unit(order.unit));
    yield* targetObjections(field, order, igniteObjections);
  },
  carryOut(play, { unit, target }) {
    play.field.logStep(unit, { attacked: true });
    setAlight(play, target);
  },
};
