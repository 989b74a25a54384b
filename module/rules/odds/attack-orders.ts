import type { Order, OrderOf } from "../battle/orders.ts";

const ATTACKS = ["melee", "declareCharge", "shoot", "passBy", "cast"] as const;

/** An order that may roll an attack, and so has odds of its own. */
export type AttackOrder = OrderOf<(typeof ATTACKS)[number]>;

export function isAttackOrder(order: Order): order is AttackOrder {
  return ATTACKS.some((type) => type === order.type);
}
