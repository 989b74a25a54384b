import * as v from "valibot";
import type { MovePlan } from "../movement/route.ts";
import type { Board } from "./board.ts";
import type { OrderDefinition } from "./define-order.ts";
import * as listed from "./order-list.ts";

export type { FreeOrder } from "./free-orders.ts";

export type Definition = (typeof listed)[keyof typeof listed];
type OrdersWith<Part> = Parameters<Extract<Definition, Part>["carryOut"]>[1];

export type Order = OrdersWith<unknown>;
export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;
export type UnitOrder = OrdersWith<{ commands: object }>;
export type Manoeuvre = OrdersWith<{ route: unknown }>;
export type TargetedOrder = OrdersWith<{ targets: unknown }>["type"];
export type GamemasterOrder = OrdersWith<{ gamemasterOnly: true }>;

/** Sorted, since bundlers list a module's exports in different orders, and a seed must repeat. */
export const DEFINITIONS: readonly Definition[] = Object.values(listed).sort((a, b) =>
  a.type < b.type ? -1 : 1,
);
const BY_TYPE = new Map(DEFINITIONS.map((definition) => [definition.type, definition]));

type DefinitionOf<Type, Each = Definition> =
  Each extends OrderDefinition<infer Given>
    ? Given extends { type: Type }
      ? Omit<Each, keyof OrderDefinition<Order>>
      : never
    : never;

export function definitionOf<Type extends Order["type"]>(
  type: Type,
): OrderDefinition<Order> & DefinitionOf<Type> {
  return BY_TYPE.get(type) as never;
}

/** Accepts any well-formed order, and drops the fields that it does not name. */
export const orderSchema = v.variant(
  "type",
  DEFINITIONS.map(({ type, fields }) => v.object({ type: v.literal(type), ...fields })),
) as v.GenericSchema as v.GenericSchema<Order>;

export function isGamemasterOrder(order: Order): order is GamemasterOrder {
  return "gamemasterOnly" in definitionOf(order.type);
}

/** The path and cost of a manoeuvre, leaving aside whether the unit may move now. */
export function planManoeuvre(board: Board, order: Manoeuvre): MovePlan {
  return definitionOf(order.type)
    .route(board, board.unit(order.unit), order as never)
    .plan();
}

/** What a manoeuvre would do, and why it would be refused. It changes nothing. */
export function previewManoeuvre(board: Board, order: Manoeuvre): MovePlan {
  return definitionOf(order.type).plan!(board, order);
}
