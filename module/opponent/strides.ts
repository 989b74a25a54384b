import type { Board } from "../rules/battle/board.ts";
import type { Manoeuvre, Order } from "../rules/battle/orders.ts";
import { along, bearing, distance, heading } from "../rules/geometry/point.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { endOf, moveTo, planFor } from "./assault.ts";

/** Some orders, and the unit as they would leave it. */
export interface March {
  orders: Order[];
  end: Unit;
}

/** Gives the next order of a march, for the unit as it then is. */
export type Stride = (unit: Unit) => Manoeuvre;

/** A gain of fewer inches is not worth an order. */
export const LEAST_GAIN = 0.3;

/** Inches short of an enemy in its path at which a march ends. */
const SHY = 1;

/** A march with some more strides, if the rules allow them all and none ends in a melee. */
export function after(board: Board, march: March, strides: readonly Stride[]): March | undefined {
  let { end } = march;
  const orders = [...march.orders];
  for (const stride of strides) {
    let order = stride(end);
    let plan = planFor(board, end, order);
    if (plan.contact && order.type === "move") {
      const inches = distance(end, plan.end) - SHY;
      if (inches < LEAST_GAIN) return undefined;
      order = { ...order, to: along(end, heading(bearing(end, order.to)), inches) };
      plan = planFor(board, end, order);
    }
    if (plan.refusal || plan.contact) return undefined;
    end = endOf(plan);
    orders.push(order);
  }
  return { orders, end };
}

export function wheel(degrees: number): Stride {
  return ({ id }) => ({ type: "wheel", unit: id, degrees, upTo: true });
}

export function face(turn: "left" | "right" | "about"): Stride {
  return ({ id }) => ({ type: "face", unit: id, turn });
}

/** So many degrees off its facing. */
export function run(degrees: number, inches: number): Stride {
  return (unit) => moveTo(unit, along(unit, heading(unit.facing + degrees), inches));
}
