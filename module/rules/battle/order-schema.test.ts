import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { freeOrderSchema } from "./free-orders.ts";
import { orderSchema } from "./orders.ts";

describe("an order from the socket", () => {
  test("keeps its own fields, and loses any other", () => {
    const order = { type: "move", unit: "u", to: { x: 1.5, y: 2 }, upTo: true };
    const padded = { ...order, to: { ...order.to, facing: 9 }, lost: 0 };
    expect(v.parse(orderSchema, padded)).toEqual(order);
  });

  test.each([
    null,
    "endStep",
    { type: "constructor" },
    { type: "endStep", side: "c" },
    { type: "move", unit: "u" },
    { type: "move", unit: "u", to: { x: NaN, y: 0 } },
    { type: "move", unit: "u", to: { x: "1", y: 0 } },
    { type: "wheel", unit: "u", degrees: Infinity },
    { type: "marchRear", unit: "u", inches: -1 },
    { type: "reform", unit: "u", frontage: 2.5 },
    { type: "cast", unit: "u", spell: "s", points: Array(1000).fill({ x: 0, y: 0 }) },
  ])("is refused when it is malformed (%#)", (order) => {
    expect(v.is(orderSchema, order)).toBe(false);
  });

  test("out of battle, needs a target that a roster could hold", () => {
    const melee = { type: "melee", figures: 6, charging: false, face: "rear" };
    const against = (armor: number) => ({ ...melee, target: { name: "", armor, hits: 1 } });
    expect([12, 13].map((armor) => v.is(freeOrderSchema, against(armor)))).toEqual([true, false]);
  });
});
