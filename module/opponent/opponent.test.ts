import { expect, test } from "vitest";
import { invariants } from "../../test/support/invariants.ts";
import { randomBattle } from "../../test/support/random-battle.ts";
import { BOWS, hero, knights, SPELLS, troop, warGame } from "../../test/support/war-game.ts";
import { seededDice } from "../rules/dice.ts";
import { GENERAL } from "./general.ts";
import { playOut } from "./play-out.ts";
import { ordersFor } from "./player.ts";
import { trials } from "./simulate.ts";

function ordersIn(step, units) {
  const game = warGame(step, units);
  const orders = [];
  for (const order of ordersFor(() => game.board, "a", GENERAL)) {
    orders.push(order);
    game.order(order);
  }
  return orders;
}

test("battles with random armies all end, with no refused order and no broken invariant", () => {
  for (let seed = 0; seed < 40; seed++) {
    const state = randomBattle(seededDice(seed));
    const board = playOut(state, { a: GENERAL, b: GENERAL }, seededDice(seed), invariants(state));
    expect(board.battle.result).not.toBeNull();
  }
});

test("the same seed gives the same battles", () => {
  const state = randomBattle(seededDice(3));
  const [first, again, other] = [11, 11, 12].map((seed) => [...trials(state, 3, seed)]);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("an enemy ambush changes none of its orders", () => {
  const units = [troop("a", 50, 60), troop("a2", 60, 60, BOWS), troop("b", 50, 30)];
  const hidden = troop("b2", 68, 55, { presence: "ambush" });
  for (const step of ["charge", "firstMove", "missile"]) {
    expect(ordersIn(step, [...units, hidden])).toEqual(ordersIn(step, units));
  }
});

test("it charges the enemy whose flank it has, not the nearer one that faces it", () => {
  const units = [
    troop("a", 50, 60, { ml: 16 }),
    troop("b", 43, 52),
    troop("b2", 50, 44, { facing: 90 }),
  ];
  expect(ordersIn("charge", units)[0]).toEqual({ type: "declareCharge", unit: "a", target: "b2" });
});

test("it rallies, shoots, takes the stronger form, and casts where no friend is caught", () => {
  const foe = troop("b", 50, 50);
  expect(ordersIn("firstMove", [troop("a", 50, 70, { morale: "shaken" }), foe])[0].type).toBe(
    "rally",
  );
  expect(ordersIn("missile", [troop("a", 50, 58, BOWS), foe])[0].type).toBe("shoot");
  expect(ordersIn("deployment", [knights("a", 50, 70), foe])[0].type).toBe("changeForm");
  const wizard = hero("a", 50, 58, { spells: [SPELLS.fireball] });
  expect(ordersIn("magic", [wizard, foe])[0].type).toBe("cast");
  const prized = troop("a2", 50, 50, { points: 50 });
  expect(ordersIn("magic", [wizard, troop("b", 50, 50, { figures: 4 }), prized])[0].type).toBe(
    "endStep",
  );
});

test("a unit that is stuck behind its friends files past them", () => {
  const screen = troop("a2", 50, 59, { ...BOWS, frontage: 6, figures: 6 });
  const game = warGame("firstMove", [troop("a", 50, 60), screen, troop("b", 50, 45)]);
  for (const order of ordersFor(() => game.board, "a", GENERAL)) game.order(order);
  const [x, y, facing] = game.front("a");
  expect(Math.abs(x - 50)).toBeCloseTo(5.1, 1);
  expect([y < 59, facing]).toEqual([true, 180]);
});
