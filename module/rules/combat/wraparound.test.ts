import { expect, test } from "vitest";
import { building, hero, troop, warGame } from "../../../test/support/war-game.ts";
import { meleeAttacks } from "./melee.ts";

const MANY = { figures: 24, formation: "irregular" };

/** The dice of `a` against each enemy. Every unit is four figures wide. */
function diceOf(...units) {
  const { board } = warGame("melee", units);
  return meleeAttacks(board, board.unit("a")).map(({ pools }) => pools[0].dice);
}

test.each([
  [24, 4],
  [23, 4],
  [16, 4 + 4],
  [8, 4 + 8],
  [4, 4 + 4],
])("melee.eligible: 24 figures against %i roll %i dice", (figures, dice) => {
  expect(diceOf(troop("a", 50, 50, MANY), troop("b", 50, 50, { figures }))).toEqual([dice]);
});

test("melee.eligible: the shaken and special formations do not wrap round, nor anyone a hero", () => {
  const few = troop("b", 50, 50, { figures: 8 });
  for (const options of [{ morale: "shaken" }, { formation: "shieldWall" }]) {
    expect(diceOf(troop("a", 50, 50, { ...MANY, ...options }), few)).toEqual([4]);
  }
  expect(diceOf(troop("a", 50, 50, MANY), hero("b", 50.5, 50))).toEqual([1]);
});

test("melee.eligible: an end that rests on a building or the table's edge is not wrapped", () => {
  const fight = (x) => [troop("a", x, 50, MANY), troop("b", x, 50, { figures: 8 })];
  expect(diceOf(...fight(2))).toEqual([4 + 4]);
  const hut = { ...building("hut", 0, 0, "hut"), x: 5.5, y: 48.5 };
  expect(diceOf(...fight(2), hut)).toEqual([4]);
});

test("melee.eligible: only figures that are not fighting yet wrap round", () => {
  const line = troop("a", 50, 50, { figures: 12, frontage: 12 });
  const few = (id, x) => troop(id, x, 50, { figures: 4 });
  // Four touch each enemy and one joins in at its inner end, which leaves two.
  expect(diceOf(line, few("b", 46), few("b2", 54))).toEqual([5 + 2, 5]);
});
