import * as v from "valibot";
import { expect, test } from "vitest";
import { BOWS, building, hero, troop, warGame } from "../../../test/support/war-game.ts";
import { seededDice } from "../dice.ts";
import { commandsFor, legalOrders, suits } from "./commands.ts";
import { DEFINITIONS, orderSchema } from "./orders.ts";
import { resolveOrder } from "./resolve.ts";

const armies = () => [troop("a", 50, 60, BOWS), troop("b", 50, 52), troop("b2", 90, 10)];

test("no two orders share a type, and no two commands a name", () => {
  const types = DEFINITIONS.map(({ type }) => type);
  const commands = DEFINITIONS.flatMap((order) => Object.keys(order.commands ?? {}));
  expect([new Set(types).size, new Set(commands).size]).toEqual([types.length, commands.length]);
});

test("a unit's legal orders name only the targets in reach, and none in the enemy's move", () => {
  const ordersIn = (step) => {
    const { board } = warGame(step, armies());
    return legalOrders(board, board.unit("a"));
  };
  const atWill = { type: "fireAtWill", unit: "a", on: true };
  expect(ordersIn("missile")).toEqual([atWill, { type: "shoot", unit: "a", target: "b" }]);
  expect(ordersIn("secondMove")).toEqual([atWill]);
});

test.each(["deployment", "charge", "firstMove"])(
  "in %s, each open command has a well-formed order that is carried out",
  (step) => {
    const start = () => warGame(step, armies());
    const { board } = start();
    const orders = legalOrders(board, board.unit("a"));
    const open = commandsFor(board, board.unit("a")).filter(({ refusal }) => !refusal);
    const types = DEFINITIONS.filter((order) =>
      open.some(({ command }) => order.commands?.[command]),
    );
    expect(new Set(orders.map(({ type }) => type))).toEqual(new Set(types.map(({ type }) => type)));
    for (const order of orders) {
      expect(v.parse(orderSchema, order)).toEqual(order);
      expect(resolveOrder(start().board, order, { dice: seededDice(1) }).events).not.toEqual([]);
    }
  },
);

test("a command suits only those who could ever take it", () => {
  const units = [
    troop("a", 0, 0, BOWS),
    troop("a", 0, 0),
    hero("a", 0, 0),
    building("a", 0, 0, "adobeWall"),
  ];
  expect(units.map((unit) => suits(unit, "shoot"))).toEqual([true, false, false, false]);
  expect(units.map((unit) => suits(unit, "rally"))).toEqual([true, true, false, false]);
});
