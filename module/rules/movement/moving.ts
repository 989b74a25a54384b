import type { ObjectEntries } from "valibot";
import type { Board } from "../battle/board.ts";
import type { Commands, UnitData, UnitOrderDefinition } from "../battle/define-order.ts";
import type { Refusal } from "../battle/events.ts";
import { text } from "../battle/order-fields.ts";
import { refusal, report, type Play } from "../battle/play.ts";
import type { Step } from "../battle/state.ts";
import { zoneRefusal } from "../turn/deployment-zone.ts";
import { isTroop } from "../unit/profile.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import { moveLeft } from "./allowance.ts";
import { MOVE_RULES, placementOf, type Leg } from "./leg.ts";
import { movementObjections, type Intent } from "./manoeuvres.ts";
import type { MovePlan, Route } from "./route.ts";
import { travel } from "./travel.ts";

export interface March {
  plan: MovePlan;
  planAgain(): MovePlan;
  go(plan: MovePlan): void;
}

export interface Routed<Order> {
  route(board: Board, unit: Unit, order: Order): Route;
}

export const outdoors = { offered: (_board: Board, unit: Unit): boolean => !unit.inside };
export const inRanks = { ...outdoors, suits: (unit: Unit): boolean => isTroop(unit.profile) };

export function noMoveLeft(board: Board, unit: Unit): Refusal | false {
  const spent = board.battle.turn > 0 && moveLeft(board, unit) < 0.05;
  return spent && refusal("move.allowance", "noMoveLeft", unit);
}

/** Free placing costs nothing, and counts as no move. */
function place(play: Play, { how, from, to }: Leg): void {
  play.board.put(to);
  const placements = { from: placementOf(from), to: placementOf(to) };
  const rule = MOVE_RULES[how];
  report(play, { type: "move", rule, unit: to.id, how, ...placements, inches: 0, cost: 0 });
}

/** A unit's order that moves or reshapes it. Its objections and its effect follow from its route. */
export function manoeuvre<
  Type extends string,
  Fields extends ObjectEntries,
  Name extends string = never,
>(
  parts: Routed<NoInfer<UnitData<Type, Fields>>> & {
    type: Type;
    fields: Fields;
    steps: readonly Step[];
    offTable?: readonly ["reserve"];
    intent?(board: Board, unit: Unit): Intent;
    /** Takes the place of simply going, unless the unit is only being set down. */
    march?(play: Play, order: NoInfer<UnitData<Type, Fields>>, march: March): void;
    after?(play: Play, start: Unit, plannedEnd: Unit): void;
    commands: Commands<Name, Fields>;
  },
): UnitOrderDefinition<UnitData<Type, Fields>, Name> & Routed<UnitData<Type, Fields>> {
  type Order = UnitData<Type, Fields>;
  const unitObjections = (board: Board, unit: Unit): Iterable<Refusal> =>
    movementObjections(board, unit, parts.intent?.(board, unit) ?? "move", parts.steps);
  function planOf(board: Board, order: Order): MovePlan {
    const unit = board.unit(order.unit);
    return board.planned(unit, order, () => parts.route(board, unit, order).plan());
  }

  function objections(board: Board, order: Order): Refusal[] {
    const unit = board.unit(order.unit);
    const plan = planOf(board, order);
    const refusals = [...unitObjections(board, unit), ...plan.refusals];
    const astray = !board.battle.turn && zoneRefusal(board, unit, plan.end, order.type);
    if (astray) refusals.push(astray);
    return refusals;
  }

  function preview(board: Board, order: Order): MovePlan {
    const refusals = objections(board, order);
    return { ...planOf(board, order), refusals, refusal: refusals[0] };
  }

  function carryOut(play: Play, order: Order): void {
    const { board } = play;
    const start = board.unit(order.unit);
    const planAgain = (): MovePlan => planOf(board, order);
    const plan = planAgain();
    const go = (way: MovePlan): void =>
      void travel(play, start.id, way, () => planOf(board, { ...order, upTo: true }));
    if (!board.battle.turn || !isPresent(plan.end) || plan.legs[0]?.how === "deploy") {
      for (const leg of plan.legs) place(play, leg);
    } else if (parts.march) parts.march(play, order, { plan, planAgain, go });
    else go(plan);
    parts.after?.(play, start, plan.end);
  }

  return {
    ...parts,
    fields: { unit: text, ...parts.fields },
    unitObjections,
    objections,
    plan: preview,
    carryOut,
  };
}
