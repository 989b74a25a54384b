import { expect, test } from "vitest";
import { invariants } from "../../test/support/invariants.ts";
import { randomBattle } from "../../test/support/random-battle.ts";
import { patch, troop, warGame } from "../../test/support/war-game.ts";
import { resolveOrder } from "../rules/battle/resolve.ts";
import { seededDice } from "../rules/dice.ts";
import { holderOf } from "../rules/objective/standing.ts";
import { GENERAL } from "./general.ts";
import { playOut, playSide } from "./play-out.ts";
import { ordersFor } from "./player.ts";
import { PLAYERS } from "./players.ts";
import { searching } from "./master.ts";
import { trials, trialsOf } from "./simulate.ts";

function ordersOf(player, units) {
  const [board, dice, orders] = [warGame("firstMove", units).board, seededDice(1), []];
  playSide(board, "a", player, (order) => {
    orders.push(order);
    return resolveOrder(board, order, { dice });
  });
  return orders;
}

const IDLE = { chooseFirst: (_, side) => side, propose: () => [] };
const WEAK = troop("b", 50, 50, { figures: 4, ml: 6, facing: 90 });

test("a search finds the attack on a weak flank that its planner would never make", () => {
  const units = [troop("a", 50, 57), WEAK];
  expect(ordersOf(IDLE, units).map(({ type }) => type)).toEqual(["endStep"]);
  expect(ordersOf(searching(IDLE), units)[0]).toMatchObject({ type: "move", unit: "a" });
});

test("the master repeats itself, and an enemy ambush changes none of its orders", () => {
  const units = [troop("a", 50, 62), troop("b", 50, 50)];
  const hidden = troop("b2", 68, 55, { presence: "ambush" });
  expect(ordersOf(PLAYERS.master, [...units, hidden])).toEqual(ordersOf(PLAYERS.master, units));
});

test("with no work to spend, a search plays as its planner does", () => {
  const units = [troop("a", 50, 57), WEAK];
  const hasty = searching(IDLE, 0);
  expect(ordersOf(hasty, units)).toEqual(ordersOf(IDLE, units));
});

test("in the last turn, a search puts a unit on the ground that scores", () => {
  const hill = patch("hill", 60, 60, 70, 70);
  const terms = { ground: [hill], groundToHold: [hill.id], turnLimit: 1 };
  const game = warGame("firstMove", [troop("a", 58, 74), troop("b", 40, 60)], terms);
  for (const order of ordersFor(() => game.board, "a", searching(IDLE))) game.order(order);
  expect(holderOf(game.board, hill)).toBe("a");
});

test("the novice forgets to rally", () => {
  const shaken = { morale: "shaken" };
  const units = [troop("a", 40, 70, shaken), troop("a2", 60, 70, shaken), troop("b", 50, 30)];
  const rallies = (player) => ordersOf(player, units).filter(({ type }) => type === "rally");
  expect([GENERAL, PLAYERS.novice].map((player) => rallies(player).length)).toEqual([2, 0]);
});

test("a search and the novice fight a battle out with no refused order", () => {
  const state = randomBattle(seededDice(5));
  const quick = searching(GENERAL, 30_000);
  const board = playOut(state, { a: quick, b: PLAYERS.novice }, seededDice(5), invariants(state));
  expect(board.battle.result).not.toBeNull();
});

test("a battle of a series is the same when it is played alone", () => {
  const state = randomBattle(seededDice(3));
  const alone = (first) => trialsOf({ state, battles: 6, seed: 11, first, stride: 6 }).next().value;
  expect([0, 1, 2, 3, 4, 5].map(alone)).toEqual([...trials(state, 6, 11)]);
});
