import type { InferOutput, ObjectEntries, ObjectSchema } from "valibot";
import { visibleTarget } from "../combat/engagement.ts";
import { compareLengths, distance } from "../geometry/point.ts";
import type { MovePlan } from "../movement/route.ts";
import { stepObjections } from "../turn/steps.ts";
import { footprint } from "../unit/footprint.ts";
import { areFriends, type Unit } from "../unit/unit.ts";
import type { Board } from "./board.ts";
import type { Attack, Refusal } from "./events.ts";
import { text } from "./order-fields.ts";
import { firstOf, hardRefusal, type Play } from "./play.ts";
import type { Step } from "./state.ts";

type Values<Fields extends ObjectEntries> = InferOutput<ObjectSchema<Fields, undefined>>;
type Data<Type, Fields extends ObjectEntries> = { type: Type } & Values<Fields>;
export type UnitData<Type, Fields extends ObjectEntries> = Data<Type, Fields> & { unit: string };
type OfUnit<Result> = (board: Board, unit: Unit) => Result;
type AtTarget<Result> = (board: Board, unit: Unit, target: Unit) => Result;

export interface OrderDefinition<Order, Type = string, Fields = ObjectEntries> {
  type: Type;
  /** The schema of each field but `type`. */
  fields: Fields;
  /** Every reason to refuse the order, the most telling first. */
  objections(board: Board, order: Order): Iterable<Refusal>;
  carryOut(play: Play, order: Order): void;
  /** Where, apart from on the table, its unit may be. */
  offTable?: readonly Unit["presence"][];
  /** For previews: where it would take its unit, and what it would roll. */
  plan?(board: Board, order: Order): MovePlan;
  attacks?: AtTarget<Attack[]>;
  /** swamp.casting: it has no plan, yet loses a pending spell as a move does. */
  moves?: boolean;
}

/** A way to give an order, with a button of its own: `face` has one for each turn. */
export interface CommandDefinition<Candidate = object> {
  /** Whether this kind of unit has the command at all, in a battle or out of one. */
  suits?(unit: Unit): boolean;
  /** Whether it is on offer now, given that it is one of the order's steps. */
  offered?: OfUnit<boolean>;
  whileRouted?: boolean;
  /** It is on offer in every step to a unit that waits there. */
  whileIn?: "ambush" | "reserve";
  /** The fields of each order that it could give; a sample, where there is no end of them. */
  candidates: OfUnit<Iterable<Candidate>>;
  /** Why it is of no use, however it is aimed. By default, what refuses its first candidate. */
  refusal?: OfUnit<Refusal | false | undefined>;
}

export interface UnitOrderDefinition<Order, Name extends string> extends OrderDefinition<Order> {
  steps: readonly Step[] | "any";
  /** Why the unit cannot take the order now, whatever its fields. */
  unitObjections: OfUnit<Iterable<Refusal>>;
  commands: Record<Name, CommandDefinition>;
}

export type Commands<Name extends string, Fields extends ObjectEntries> = Record<
  Name,
  CommandDefinition<NoInfer<Values<Fields>>>
>;

/** An order to a side, or to the battle as a whole. */
export function battleOrder<Type extends string, Fields extends ObjectEntries>(
  definition: OrderDefinition<NoInfer<Data<Type, Fields>>, Type, Fields>,
): OrderDefinition<Data<Type, Fields>> {
  return definition;
}

export function gamemasterOrder<Type extends string, Fields extends ObjectEntries>(
  definition: OrderDefinition<NoInfer<Data<Type, Fields>>, Type, Fields>,
): OrderDefinition<Data<Type, Fields>> & { gamemasterOnly: true } {
  return { ...definition, gamemasterOnly: true };
}

/** An order to a unit. It gains the field `unit`, and is refused outside its steps. */
export function unitOrder<Type extends string, Fields extends ObjectEntries, Name extends string>(
  parts: OrderDefinition<NoInfer<UnitData<Type, Fields>>, Type, Fields> & {
    steps: readonly Step[] | "any";
    /** Objections that no step would lift, and which are therefore told first. */
    lasting?(unit: Unit, order: NoInfer<Values<Fields>>): Iterable<Refusal>;
    unitObjections?: OfUnit<Iterable<Refusal>>;
    commands: Commands<Name, Fields>;
  },
): UnitOrderDefinition<UnitData<Type, Fields>, Name> {
  function* unitObjections(board: Board, unit: Unit): Iterable<Refusal> {
    if (parts.steps !== "any") yield* stepObjections(board.battle, unit, parts.steps);
    if (parts.unitObjections) yield* parts.unitObjections(board, unit);
  }
  return {
    ...parts,
    fields: { unit: text, ...parts.fields },
    unitObjections,
    *objections(board, order) {
      const unit = board.unit(order.unit);
      if (parts.lasting) yield* parts.lasting(unit, order);
      yield* unitObjections(board, unit);
      yield* parts.objections(board, order);
    },
  };
}

/** Those within `reach` that could be named: one at a time, since the first often suffices. */
export function* targetsWithin(
  board: Board,
  unit: Unit,
  reach: number,
  objections: AtTarget<Iterable<Refusal>>,
  isTarget: AtTarget<boolean> = (...aim) => !firstOf(objections(...aim)),
): Iterable<Unit> {
  const others = board.near(footprint(unit), reach).filter((other) => !areFriends(unit, other));
  // The nearest is the likeliest to be legal.
  others.sort((a, b) => compareLengths(distance(unit, a), distance(unit, b)));
  for (const target of others) if (isTarget(board, unit, target)) yield target;
}

export function* naming(targets: Iterable<Unit>): Iterable<{ target: string }> {
  for (const { id } of targets) yield { target: id };
}

type Targeted<Type> = { type: Type; unit: string; target: string };

/** A unit's order whose one field is `target`. It has one command, named as the order is. */
export function targetedOrder<Type extends string>(
  parts: Omit<OrderDefinition<NoInfer<Targeted<Type>>, Type>, "fields" | "objections"> &
    Pick<CommandDefinition, "suits" | "offered"> & {
      steps: readonly Step[];
      unitObjections: OfUnit<Iterable<Refusal>>;
      targetObjections: AtTarget<Iterable<Refusal>>;
      /** A quicker way to tell that there are none of those. */
      isTarget?: AtTarget<boolean>;
      /** Inches. By default, the target must be touching. */
      reach?: OfUnit<number>;
      /** What the command says when it has no legal target. */
      noTarget: OfUnit<Refusal | undefined>;
    },
): UnitOrderDefinition<Targeted<Type>, Type> & { targets: OfUnit<Iterable<Unit>> } {
  const targets = (board: Board, unit: Unit): Iterable<Unit> => {
    const reach = parts.reach?.(board, unit) ?? board.rules.contactGap;
    return targetsWithin(board, unit, reach, parts.targetObjections, parts.isTarget);
  };
  const command: CommandDefinition<{ target: string }> = {
    suits: parts.suits,
    offered: parts.offered,
    candidates: (board, unit) => naming(targets(board, unit)),
    refusal: (board, unit) => !firstOf(targets(board, unit)) && parts.noTarget(board, unit),
  };
  const definition = unitOrder({
    ...parts,
    fields: { target: text },
    objections(board, order) {
      const target = visibleTarget(board, order.target);
      if (!target) return [hardRefusal(null, "noTarget")];
      return parts.targetObjections(board, board.unit(order.unit), target);
    },
    commands: { [parts.type]: command } as Record<Type, typeof command>,
  });
  return { ...definition, targets };
}
