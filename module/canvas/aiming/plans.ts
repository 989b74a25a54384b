import type { Field } from "../../rules/battle/field.ts";
import type { Manoeuvre, UnitOrder } from "../../rules/battle/orders.ts";
import { previewCharge } from "../../rules/charge/charge-path.ts";
import { previewManoeuvre, type MovePlan } from "../../rules/movement/manoeuvres.ts";

const MANOEUVRES: Record<Manoeuvre["type"], true> = {
  move: true,
  marchRear: true,
  wheel: true,
  face: true,
  reform: true,
  withdraw: true,
  flee: true,
  deploy: true,
  enter: true,
  leave: true,
};

/** Where an order would take its unit, if it is one that moves it. */
export function planOf(field: Field, order: UnitOrder): MovePlan | undefined {
  if (order.type in MANOEUVRES) return previewManoeuvre(field, order as Manoeuvre);
  if (order.type !== "declareCharge") return undefined;
  return previewCharge(field, field.unit(order.unit), field.unit(order.target));
}

export function losesSpell(field: Field, order: UnitOrder): boolean {
  const plan = planOf(field, order);
  return !!plan && plan.losesSpell && !plan.refusal;
}
