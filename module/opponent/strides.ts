import type { Board } from "../rules/battle/board.ts";
import type { Manoeuvre, Order } from "../rules/battle/orders.ts";
import { along, bearing, distance, heading } from "../rules/geometry/point.ts";
import type { Leg } from "../rules/movement/leg.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { endOf, moveTo, planFor } from "./assault.ts";

/** One order of a march, the ground that it covers, and the unit as it would leave it. */
export interface Stage {
  order: Manoeuvre;
  legs: Leg[];
  end: Unit;
}

export interface March {
  stages: Stage[];
  end: Unit;
}

/** The march that leaves a unit where it is. */
export function halt(unit: Unit): March {
  return { stages: [], end: unit };
}

export function ordersOf(march: March | undefined): Order[] {
  return march?.stages.map(({ order }) => order) ?? [];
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
  const stages = [...march.stages];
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
    stages.push({ order, legs: plan.legs, end });
  }
  return { stages, end };
}

export function stridesFor(orders: readonly Manoeuvre[]): Stride[] {
  return orders.map((order) => () => order);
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
