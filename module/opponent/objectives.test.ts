import { expect, test } from "vitest";
import { invariants } from "../../test/support/invariants.ts";
import { randomBattle } from "../../test/support/random-battle.ts";
import { IDLE } from "../../test/support/simple-players.ts";
import { building, hero, patch, troop, warGame } from "../../test/support/war-game.ts";
import { seededDice } from "../rules/dice.ts";
import { completed } from "../rules/objective/objective.ts";
import { scoresOf } from "../rules/objective/score.ts";
import { GENERAL } from "./general.ts";
import { playOut } from "./play-out.ts";

/** Side "a" is the computer's, and side "b" stands idle. */
function played(units, given, options = {}, b = IDLE) {
  const objectives = given.map((it) => completed(it, units));
  const { board } = warGame("deployment", units, { objectives, ...options });
  return playOut(board.state(), { a: GENERAL, b }, seededDice(1));
}

test("it marches off its exit edge, by a causeway narrower than its front", () => {
  const ground = [patch("deepWater", 15, 0, 30, 70), patch("deepWater", 15, 75, 30, 100)];
  const units = [troop("a", 45, 80, { frontage: 6 }), troop("a2", 55, 85), hero("a3", 60, 80)];
  const leave = { kind: "leave", side: "a", edge: "west", share: 100 };
  const board = played([...units, troop("b", 90, 10)], [leave], { ground });
  expect(scoresOf(board)).toMatchObject([{ times: 1, percent: 100 }]);
  expect(board.battle.result).toEqual({ winner: "a", verdict: "score" });
});

test.each([
  ["hero", hero("b2", 85, 30, { hits: 2 })],
  ["building", building("b2", 85, 30, "hut")],
])("it passes a nearer enemy to hunt a %s", (_, quarry) => {
  const units = [troop("a", 50, 70, { attack: "10" }), troop("b", 35, 32), quarry];
  const board = played(units, [{ kind: "kill", unit: "b2", wins: true }]);
  expect(board.battle.result).toEqual({ winner: "a", verdict: "decisive" });
  expect(board.unit("b").lost).toBe(0);
});

test("a unit that must live stays back while another fights", () => {
  const units = [troop("a", 40, 70), troop("a2", 60, 70), troop("b", 50, 30)];
  const board = played(units, [{ kind: "keep", unit: "a2" }]);
  expect(board.unit("a2").y).toBeGreaterThan(69);
  expect(board.unit("b").lost).toBeGreaterThan(0);
});

test("it fights to capture only where that scores for its side", () => {
  const units = [troop("a", 50, 70, { attack: "12", hits: 3, ml: 18 }), troop("b", 50, 30)];
  const board = played(units, [{ kind: "captives", side: "a" }], {}, GENERAL);
  expect([board.unit("a").captures, board.unit("b").captures]).toEqual([true, false]);
  expect(scoresOf(board)[0].times).toBeGreaterThan(0);
});

test("random battles with every kind of objective end, and each captive is a lost figure", () => {
  let taken = 0;
  for (let seed = 0; seed < 8; seed++) {
    const state = randomBattle(seededDice(seed));
    const [a, b] = ["a", "b"].map((side) => state.units.find((unit) => unit.side === side).id);
    const edge = ["west", "north", "east", "south"][seed % 4];
    state.battle.objectives = [
      { kind: "captives" },
      { kind: "break", share: 70, wins: true },
      { kind: seed % 2 ? "keep" : "kill", unit: b },
      { kind: "leave", side: "a", edge, unit: seed % 3 ? a : "" },
    ].map((it) => completed(it, state.units));
    const board = playOut(state, { a: GENERAL, b: GENERAL }, seededDice(seed), invariants(state));
    expect(board.battle.result).not.toBeNull();
    const held = board.units().flatMap(({ captives }) => captives);
    for (const { id, captured, freed, lost } of board.units()) {
      const own = held.filter(({ unit }) => unit === id);
      expect(own.reduce((sum, { figures }) => sum + figures, 0)).toBe(captured);
      expect(captured + freed).toBeLessThanOrEqual(lost);
      taken += captured;
    }
  }
  expect(taken).toBeGreaterThan(0);
});
